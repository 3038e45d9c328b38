import type { Box } from '@standin/core/geometry';
import { isContainer, type Control, type Drawn, type Role } from '@standin/core/page';
import type { Raw } from '@standin/core/text';
import { holdsEntry } from './entry/record.ts';
import { hintsOf, optionsOf } from './hints.ts';
import { meaningOfGlyph } from './icons.ts';
import { buttonCaption, declaredName, lastResortName } from './names.ts';
import { DOCUMENT_ID, refOf } from './refs.ts';
import { statesOf } from './roles.ts';
import { isPassword, sealOf } from './seals.ts';
import { readSlider } from './slider.ts';

type NativeField = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export const isNativeField = (element: Element): element is NativeField =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement;

/** What a text field or an editor holds. */
export const contentOf = (field: HTMLElement): string => (isNativeField(field) ? field.value : field.innerText.trim());

/** Text that the browser draws somewhere in a box, so that the whole box must be covered to hide any of it. */
export const drawnIn = (text: string, box: Box | undefined): Drawn => ({
  text: text as Raw,
  words: box && [{ start: 0, end: text.length, box }],
});

const formIds = new WeakMap<Element, number>();
let lastFormId = 0;

function describeForm(element: Element): Control['form'] {
  const form = 'form' in element ? (element.form as HTMLFormElement | null) : element.closest('form');
  if (!form) return undefined;
  if (!formIds.has(form)) formIds.set(form, ++lastFormId);
  const method = (element.getAttribute('formmethod') ?? form.getAttribute('method'))?.toLowerCase();
  const plain =
    method === 'get' ||
    (!method &&
      /^[^#]/.test(form.getAttribute('action') ?? '') &&
      !/^javascript:/i.test(form.getAttribute('action') ?? ''));
  return {
    id: formIds.get(form) ?? 0,
    method: method === 'post' ? 'post' : plain ? 'get' : 'script',
    search: form.closest('search, [role=search]') !== null,
  };
}

/** Fields that the browser has told the user are wrong. */
const reported = new WeakSet<EventTarget>();
export const noteInvalid = ({ target }: Event): void => void (target && reported.add(target));

/** `screen` is the part of the field that is on screen, and is given only while a picture is being taken. */
function describeField(field: HTMLElement, role: Role, name: string, screen: Box | undefined): Partial<Control> {
  const password = role === 'input' && isPassword(field, name);
  const typed = sealOf(field);
  const hints = hintsOf(field, password);
  const wrong =
    isNativeField(field) && !field.validity.valid && (reported.has(field) || field.matches(':user-invalid'));
  const select = field instanceof HTMLSelectElement ? field : undefined;
  const options = select && optionsOf(select).map((option) => option.label as Raw);

  if (password || typed !== undefined) {
    // The browser's own message may quote the value.
    const error = wrong ? ('The page does not accept this value.' as Raw) : undefined;
    return { hints, options, error, sealed: contentOf(field) === '' ? undefined : { password, typed: typed ?? '' } };
  }
  const error = wrong ? (field.validationMessage as Raw) : undefined;
  if (role === 'checkbox' || role === 'radio') return { hints, error };
  const text = select ? Array.from(select.selectedOptions, (option) => option.label).join(', ') : contentOf(field);
  return { hints, options, error, value: text ? drawnIn(text.replace(/^C:\\fakepath\\/, ''), screen) : undefined };
}

function destinationOf(element: Element): string | undefined {
  if (!(element instanceof HTMLAnchorElement) || element.hasAttribute('data-method')) return undefined;
  const { origin } = element;
  return origin.startsWith('http') && !element.getAttribute('href')?.startsWith('#') ? origin : undefined;
}

function describeSlider(slider: Element): Partial<Control> {
  const { now, min, max } = readSlider(slider);
  return { value: now ? { text: now as Raw } : undefined, range: min && max ? (`${min} to ${max}` as Raw) : undefined };
}

/** A name that is only a sign, such as ×, gets its meaning after it. */
function explained(name: Drawn, element: Element): Drawn {
  const isSign = name.text.length <= 3 && !/[\p{L}\p{N}]/u.test(name.text);
  const meaning = isSign && (element.getAttribute('title') || meaningOfGlyph(name.text));
  return meaning ? { ...name, text: `${name.text} ${meaning}` as Raw } : name;
}

/** `content` is the visible text inside the control. */
export function describeControl(
  element: Element,
  role: Role,
  content: Drawn,
  screen: Box | undefined,
): Omit<Control, 'box' | 'join'> {
  const declared = declaredName(element);
  const caption = buttonCaption(element);
  const visible = caption ? drawnIn(caption, screen) : content;
  const drawnSeal = role === 'combobox' || role === 'button' ? sealOf(element) : undefined;
  const named = drawnSeal === undefined && visible.text !== '' && (!declared || declared === visible.text);
  const unnamed = drawnSeal || isContainer(role);
  const name = named
    ? explained(visible, element)
    : { text: (declared || (unnamed ? '' : lastResortName(element))) as Raw };
  const isField = role !== 'button' && (isNativeField(element) || role === 'textarea');
  const form = role === 'link' ? undefined : describeForm(element);
  return {
    kind: 'control',
    document: DOCUMENT_ID,
    ref: refOf(element, declared, isContainer(role)),
    role,
    name,
    states: statesOf(element, role),
    value: named || drawnSeal || !visible.text ? undefined : visible,
    sealed: drawnSeal ? { password: false, typed: drawnSeal } : undefined,
    entered: holdsEntry(element) || undefined,
    touched: (role === 'select' && element.matches(':user-valid, :user-invalid')) || undefined,
    form,
    submits:
      form && element.matches('button, input') && /^(submit|image)$/.test((element as HTMLButtonElement).type)
        ? true
        : undefined,
    leadsTo: destinationOf(element),
    ...(isField && describeField(element as HTMLElement, role, name.text, screen)),
    ...(role === 'slider' && describeSlider(element)),
  };
}
