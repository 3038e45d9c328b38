// Form controls in Bootstrap's markup.

const labelled = (name, label, control) =>
  `<div class="mb-2"><label class="form-label mb-0" for="${name}">${label}</label>${control}</div>`;

export const input = (name, label, attributes = '', after = '') =>
  labelled(name, label, `<input class="form-control" id="${name}" name="${name}" ${attributes}>${after}`);

export const textarea = (name, label) =>
  labelled(name, label, `<textarea class="form-control" id="${name}" name="${name}"></textarea>`);

export const list = (name, label, options, attributes = '') =>
  labelled(
    name,
    label,
    `<select class="form-select" id="${name}" name="${name}" ${attributes}>${options.map((option) => `<option>${option}`).join('')}</select>`,
  );

const choice = (type, name, label, attributes) =>
  `<div class="form-check"><label class="form-check-label"><input class="form-check-input" type="${type}" name="${name}" value="${label}" ${attributes}> ${label}</label></div>`;

export const checkbox = (name, label, attributes = '') => choice('checkbox', name, label, attributes);

export const fieldset = (legend, content) =>
  `<fieldset class="mb-2"><legend class="h5">${legend}</legend>${content}</fieldset>`;

export const radios = (name, legend, labels) =>
  fieldset(legend, labels.map((label) => choice('radio', name, label, 'required')).join(''));

export const form = (content, button, attributes = '') =>
  `<form method="post" ${attributes}>${content}<button class="btn btn-primary">${button}</button></form>`;

export const modal = (id, title, body, footer) =>
  `<div class="modal fade" id="${id}" tabindex="-1" aria-labelledby="${id}-title"><div class="modal-dialog"><div class="modal-content">
  <div class="modal-header"><h2 class="modal-title h5" id="${id}-title">${title}</h2><button type="button" class="btn-close" data-bs-dismiss="modal" aria-label="Close"></button></div>
  <div class="modal-body">${body}</div><div class="modal-footer">${footer}</div></div></div></div>`;

export const tableOf = (head, rows, attributes = 'class="table"') =>
  `<table ${attributes}><thead><tr>${head.map((cell) => `<th>${cell}`).join('')}</thead><tbody>${rows
    .map((row) => `<tr>${row.map((cell) => `<td>${cell}`).join('')}`)
    .join('')}</tbody></table>`;

export const COUNTRIES = ['', 'Australia', 'Canada', 'France', 'Germany', 'Ireland', 'United Kingdom', 'United States'];
