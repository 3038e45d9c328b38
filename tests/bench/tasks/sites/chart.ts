import sharp from 'sharp';
import { onePage } from './pages.ts';

const COLOUR = [214, 51, 132];

/** A Chart.js bar chart. Its figures are only in the canvas. */
export const barChart = (title, caption, figures) =>
  onePage(
    title,
    `<p>${caption}</p><canvas id="chart" width="800" height="420"></canvas>`,
    `import Chart from 'chart.js/auto'; Chart.defaults.font.size = 20;
    new Chart(chart, { type: 'bar', options: { animation: false, responsive: false, plugins: { legend: { display: false } } },
      data: { datasets: [{ data: ${JSON.stringify(figures)}, backgroundColor: 'rgb(${COLOUR})' }] } });`,
  );

/** The height of each bar in a screenshot of such a chart, from left to right. */
export async function barsIn(picture) {
  if (!picture) throw new Error('The prompt has no picture.');
  const { data, info } = await sharp(Buffer.from(picture, 'base64')).raw().toBuffer({ resolveWithObject: true });
  const isBar = (x, y) =>
    COLOUR.every((value, i) => Math.abs(data[(y * info.width + x) * info.channels + i] - value) < 40);
  const bars = [];
  for (let x = 0, before = 0; x < info.width; x++) {
    let height = 0;
    for (let y = 0; y < info.height; y++) height += Number(isBar(x, y));
    if (height > 5) bars.push(Math.max(height, before > 5 ? bars.pop() : 0));
    before = height;
  }
  return bars;
}
