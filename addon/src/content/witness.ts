// Reports what the user does by hand, for a recipe.
import type { Scan } from '@standin/core/page';
import type { Deed } from '@standin/core/protocol/content';
import { contentOf, isNativeField } from './controls.ts';
import { ancestry, elementAt, focusedElement } from './dom.ts';
import { elementOf } from './refs.ts';
import { isEditor } from './roles.ts';

export function witness(scan: () => Scan, report: (deed: Deed) => void, signal: AbortSignal): void {
  /** The field that has been typed in, and not yet reported. */
  let writing: Element | null = null;
  let isEnterDown = false;
  let pressed: Deed | undefined;

  function deedOn(kind: Deed['kind'], target: Element | null): Deed | undefined {
    const now = scan();
    const refs = new Map(
      now.items.flatMap((item) => (item.kind === 'control' ? [[elementOf(item.ref), item.ref]] : [])),
    );
    const [ref] = [...ancestry(target)].flatMap((element) => refs.get(element) ?? []);
    return ref === undefined ? undefined : { kind, ref, scan: now };
  }
  const tell = (deed: Deed | undefined) => deed && report(deed);
  function endWriting(): void {
    if (writing) tell(deedOn('change', writing));
    writing = null;
  }
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => void) =>
    window.addEventListener(type, (event) => event.isTrusted && handle(event), { capture: true, signal });
  const targetOf = (event: Event) => event.composedPath()[0] as Element;
  const isTyped = (element: Element) =>
    isEditor(element) ||
    (isNativeField(element) && !element.matches('select, [type=checkbox], [type=radio], [type=file], [type=range]'));

  on('input', (event) => {
    if (!isTyped(targetOf(event))) return;
    if (writing !== targetOf(event)) endWriting();
    writing = targetOf(event);
  });
  on('change', (event) => isTyped(targetOf(event)) || (endWriting(), tell(deedOn('change', targetOf(event)))));
  on('focusout', endWriting);
  on('keydown', ({ key, isComposing }) => {
    isEnterDown = false;
    const field = focusedElement();
    if (key !== 'Enter' || isComposing || !(field instanceof HTMLInputElement) || !isTyped(field) || !contentOf(field))
      return;
    endWriting();
    tell(deedOn('enter', field));
    isEnterDown = true;
  });
  // Many widgets act on the press, and are gone by the click.
  on('pointerdown', ({ button, clientX, clientY }) => {
    endWriting();
    pressed = button === 0 ? deedOn('click', elementAt(clientX, clientY)) : undefined;
  });
  on('pointerup', () => tell(pressed));
  // A click with no pointer comes from a key. Enter in a field also clicks the form's button.
  on('click', (event) => event.detail === 0 && !isEnterDown && tell(deedOn('click', targetOf(event))));
}
