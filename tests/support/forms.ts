// Pieces of test pages.

/** A labelled input. */
export const input = (name, label, more = '') => `<p><label>${label} <input name="${name}" ${more}></label></p>`;

/** A labelled list. An option is its label, or `value=label`. */
export const list = (name, label, options, more = '') =>
  `<p><label>${label} <select name="${name}" ${more}>${options
    .map((option) => (/=/.test(option) ? `<option value="${option.replace('=', '">')}` : `<option>${option}`))
    .join('')}</select></label></p>`;

/** Small boxes under one label, named `name0`, `name1` and so on. */
export const boxes = (name, label, lengths) =>
  `<p><label for=${name}0>${label}</label> ${lengths.map((length, i) => `<input id=${name}${i} name=${name}${i} maxlength=${length} size=${length}>`).join(' ')}</p>`;

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => String(from + i));

export const MONTHS = range(0, 11).map(
  (month) => `${month}=${new Date(2000, month).toLocaleString('en', { month: 'long' })}`,
);

export const NAME = input('first', 'First name') + input('last', 'Last name');
