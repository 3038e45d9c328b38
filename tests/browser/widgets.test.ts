// What counts in each case is the application's own state, and not what the field shows.
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { HOME, stock } from '../support/belongings.ts';
import { BROWSERS } from '../support/browser.ts';
import { input, NAME } from '../support/forms.ts';
import { type } from '../support/model-server.ts';
import { startRig } from '../support/rig.ts';
import { bundled } from '../support/widgets.ts';

const react = (imports, body) =>
  bundled(
    '<div id=app></div>',
    `import { useState } from 'react'; import { createRoot } from 'react-dom/client'; ${imports}
    function App() { const [state, set] = useState({}); window.state = () => state; const put = (more) => set((old) => ({ ...old, ...more })); return ${body}; }
    createRoot(app).render(<App />);`,
  );

const reactSelect = (imports, props) =>
  react(
    imports,
    `<form><label htmlFor="country">Country</label><Select inputId="country" ${props} onChange={(option) => put({ country: option?.value })} />
    <label>City <input value={state.city ?? ''} onChange={(event) => put({ city: event.target.value })} /></label></form>`,
  );
const COUNTRIES =
  "[{ value: 'pe', label: 'Peru' }, { value: 'um', label: 'United States Minor Outlying Islands' }, { value: 'us', label: 'United States of America' }]";

const phoneWidget = (options) =>
  bundled(
    `<label for=tel>Phone</label> <input id=tel name=tel type=tel>${NAME}`,
    `import phone from 'intl-tel-input/intlTelInputWithUtils'; import 'intl-tel-input/styles';
    const widget = phone(document.querySelector('[name=tel]'), ${options}); window.state = () => widget.getNumber();`,
  );

const picker = (options) =>
  bundled(
    input('born', 'Date of birth', 'placeholder="DD.MM.YYYY"') + NAME,
    `import flatpickr from 'flatpickr'; import 'flatpickr/dist/flatpickr.css';
    const picker = flatpickr('[name=born]', { dateFormat: 'd.m.Y', ${options} });
    window.state = () => [picker.selectedDates[0]?.toDateString(), document.querySelector('[name=first]').value];`,
  );

/** For each widget: its page, what `state()` must then give, and the profile if it is not the first. */
const WIDGETS = {
  'React, with validation on blur': [
    () =>
      react(
        '',
        `<form>{['Email', 'City'].map((name) => <label key={name}>{name} <input value={state[name] ?? ''}
      onChange={(event) => put({ [name]: event.target.value })} onBlur={() => put({ ['checked' + name]: state[name] })} /></label>)}
      <label>State <select value={state.region ?? ''} onChange={(event) => put({ region: event.target.value })}><option /><option value="39">Ohio</option></select></label></form>`,
      ),
    { Email: HOME.email, checkedEmail: HOME.email, City: HOME.city, checkedCity: HOME.city, region: '39' },
  ],
  'Vue, with a lazy model': [
    () =>
      bundled(
        `<div id=app><label>Email <input v-model="email"></label><label>City <input v-model.lazy="city"></label></div>`,
        `import { createApp } from 'vue'; const model = createApp({ data: () => ({ email: '', city: '' }) }).mount('#app'); window.state = () => ({ ...model.$data });`,
      ),
    { email: HOME.email, city: HOME.city },
  ],
  IMask: [
    () =>
      bundled(
        input('a', 'Phone') + input('b', 'Mobile') + input('c', 'Card number'),
        `import IMask from 'imask';
      const masks = [['a', '(000) 000-0000'], ['b', '+1 000 000 00 00'], ['c', '0000 0000 0000 0000']].map(([name, mask]) => IMask(document.querySelector('[name=' + name + ']'), { mask, lazy: false }));
      window.state = () => masks.map(({ value }) => value);`,
      ),
    ['(614) 555-0142', '+1 614 555 01 42', '4012 8888 8888 1881'],
  ],
  Inputmask: [
    () =>
      bundled(
        input('a', 'Phone') + input('b', 'Date of birth (DD/MM/YYYY)'),
        `import Inputmask from 'inputmask';
      const fields = [['a', '(999) 999-9999'], ['b', '99/99/9999']].map(([name, mask]) => Inputmask(mask).mask(document.querySelector('[name=' + name + ']')));
      window.state = () => fields.map((field) => field.unmaskedvalue());`,
      ),
    ['6145550142', '07031988'],
  ],
  'react-select': [
    () => reactSelect("import Select from 'react-select';", `options={${COUNTRIES}}`),
    { country: 'us', city: HOME.city },
  ],
  'react-select, with options that are fetched': [
    () =>
      reactSelect(
        "import Select from 'react-select/async';",
        `loadOptions={(text) => fetch('/options').then(() => ${COUNTRIES}.filter(({ label }) => label.includes(text)))}`,
      ),
    { country: 'us', city: HOME.city },
  ],
  'address suggestions': [
    () =>
      react(
        "import Select from 'react-select/async';",
        `<form><label htmlFor="street">Street address</label><Select inputId="street" onChange={({ label }) => put({ street: label })}
      loadOptions={async (text) => ['Berlin', 'Potsdam'].map((town) => ({ label: text + ', ' + town }))} /><label>City <input /></label></form>`,
      ),
    { street: 'Fasanenweg 12a, Potsdam' },
    'Work',
  ],
  'a drop-down that is a button': [
    () =>
      react(
        '',
        `<form action="/sent"><span id="name">State</span> <button role="combobox" aria-labelledby="name" onClick={() => put({ open: true })}>{state.region ?? 'Select…'}</button>
      {state.open && <ul role="listbox">{['IA', 'OH'].map((region) => <li key={region} role="option" onClick={() => set({ region })}>{region}</li>)}</ul>}</form>`,
      ),
    { region: 'OH' },
  ],
  'flatpickr, typed into': [() => picker('allowInput: true'), ['Mon Mar 07 1988', 'Odalys']],
  'flatpickr, read-only': [() => picker(''), ['Mon Mar 07 1988', 'Odalys']],
  'intl-tel-input': [() => phoneWidget("{ initialCountry: 'us', separateDialCode: false }"), '+493023125042', 'Work'],
  'intl-tel-input, with the calling code apart': [
    () => phoneWidget("{ initialCountry: 'us', separateDialCode: true }"),
    '+493023125042',
    'Work',
  ],
};

describe.each(BROWSERS)('real widgets in %s', (family) => {
  let rig;
  beforeAll(async () => (rig = await startRig(family)));
  beforeEach(() => stock(rig));
  afterAll(() => rig?.close());

  test.each(Object.keys(WIDGETS))('%s', async (name) => {
    const [page, state, profile] = WIDGETS[name];
    await rig.open(page());
    const { status, steps } = await rig.fill({ profile });
    expect(await rig.inPage('return state()'), JSON.stringify(steps)).toEqual(state);
    expect(status, JSON.stringify(steps)).toBe('done');
    expect(await rig.view()).not.toMatch(/United States|\bOH\b|1988|Fasanen/);
  });

  test("Quill's own model gets the text", async () => {
    await rig.open(
      bundled(
        '<div id=note></div>',
        `import Quill from 'quill'; import 'quill/dist/quill.snow.css';
      const editor = new Quill('#note', { theme: 'snow' }); editor.root.ariaLabel = 'Note'; window.state = () => editor.getText();`,
      ),
    );
    await rig.run('Sign the note', [[type('Note', 'Yours, {{fullName}}')]]);
    expect(await rig.inPage('return state()')).toBe('Yours, Odalys Renée Brandvold\n');
  });
});
