// A date field that takes no typing, only clicks in its calendar.
import type { Point } from '@standin/core/protocol/content';
import { ancestry } from '../dom.ts';
import { fire, focus } from '../focus.ts';
import { click, pressBeside } from '../pointer.ts';
import { insert, setOption } from '../typing.ts';
import { appearing, newlyShown, nextTask, take } from './popups.ts';

const OPEN_MS = 1000;

type Setting = HTMLInputElement | HTMLSelectElement;

const isMonths = (setting: Setting): setting is HTMLSelectElement =>
  setting instanceof HTMLSelectElement && setting.length === 12;

function setYear(setting: Setting, year: string): void {
  if (setting instanceof HTMLSelectElement) {
    const option = [...setting.options].find(({ label }) => label.trim() === year);
    return void (option && setOption(setting, option));
  }
  focus(setting);
  insert(setting, year);
  fire(setting, 'change');
}

/** The days of the month that is shown, without the end of the month before. */
function daysAround(setting: Element): Element[] {
  const numbered = (holder: Element) =>
    [...holder.querySelectorAll(':not(option)')].filter(
      (cell) => !cell.firstElementChild && /^\s*\d\d?\s*$/.test(cell.textContent),
    );
  const cells =
    [...ancestry(setting)]
      .slice(0, 8)
      .map(numbered)
      .find(({ length }) => length >= 28) ?? [];
  return cells.slice(
    Math.max(
      0,
      cells.findIndex(({ textContent }) => Number(textContent) === 1),
    ),
  );
}

/** Works with a calendar that has a list of months and a list or a box for the year. */
export async function pickDate(field: HTMLInputElement, point: Point, date: string): Promise<boolean> {
  const [year = '', month, day] = date.split('-');
  const settings = newlyShown<Setting>(field, 'select, input[type=number]');
  click(field, point);
  const years = await appearing(field, OPEN_MS, () => settings().find((setting) => !isMonths(setting)));
  if (years) setYear(years, year);
  await nextTask();
  const months = settings().find(isMonths);
  const option = months?.options[Number(month) - 1];
  if (years && months && option) setOption(months, option);
  await nextTask();

  const [setting] = settings();
  const cell = years && option && setting && daysAround(setting)[Number(day) - 1];
  if (cell) await take(cell);
  pressBeside(field);
  const numbers = field.value.match(/\d+/g)?.map(Number) ?? [];
  return numbers.includes(Number(day)) && numbers.some((number) => number % 100 === Number(year) % 100);
}
