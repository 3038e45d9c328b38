export const rows = (...cells: string[][]) =>
  cells.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`).join('');
export const tabs = (...labels: string[]) =>
  `<div class="row bar" style="gap:26px">${labels.map((label) => `<span>${label}</span>`).join('')}</div>`;
