// All that the benchmark knows of how a prompt and its schema are written.

const PAGE = /<untrusted-page-content([^>]*)>.*?<\/untrusted-page-content>/gs;
const LABEL = /^(.*?)\s*\[(\d+)\]$/s;

/** Worked examples show pages too, but from no origin on loopback. */
const isOfTask = (attributes) => /origin="http:\/\/(127\.0\.0\.1|localhost)/.test(attributes);
const isChange = (attributes) => /\bchanges\b/.test(attributes.replace(/"[^"]*"/g, ''));

const pagesIn = ({ role, content }) =>
  role === 'user' ? [...content.matchAll(PAGE)].map(([text, attributes]) => ({ text, attributes })) : [];
const isWholeView = (message) =>
  pagesIn(message).some(({ attributes }) => isOfTask(attributes) && !isChange(attributes));

/** A request that only loads the model, or its instructions, is no step of a task. */
export const isWarmUp = ({ options }) => options?.num_predict === 1;

/** The instructions and worked examples that come before the task. */
export const preambleOf = ({ messages }) => messages.slice(0, Math.max(0, messages.findIndex(isWholeView)));

/** The user's messages since the last whole view, that one included. */
export const viewOf = ({ messages }) =>
  messages
    .slice(Math.max(0, messages.findLastIndex(isWholeView)))
    .filter(({ role }) => role === 'user')
    .map(({ content }) => content)
    .join('\n');

/** The page alone, without the task or the results of actions. */
export const pageOf = (chat) => (viewOf(chat).match(PAGE) ?? []).join('\n');

export const pictureOf = ({ messages }) => messages.at(-1).images?.[0];

/** The messages that follow those of an earlier call and its reply. All of them, if the prompt was rebuilt. */
export function addedTo(earlier, { messages }) {
  const fresh = messages.findIndex(({ content }, i) => content !== earlier?.messages[i]?.content);
  const added = fresh < 0 ? messages.slice(-1) : messages.slice(fresh);
  return fresh === earlier?.messages.length && added[0].role === 'assistant' ? added.slice(1) : added;
}

/** A call with no schema wants plain words. */
export const wantsActions = ({ format }) => Boolean(format?.properties?.actions);

export const maxActionsOf = ({ format }) => format.properties.actions.maxItems ?? Infinity;

/** The reply that asks for a picture where no action can. */
export const LOOK = 'LOOK';

function* nodesOf(node, root) {
  if (typeof node !== 'object' || !node) return;
  yield node;
  const referred = node.$ref?.split('/').reduce((at, key) => (key === '#' ? root : at[key]), root);
  for (const child of referred ? [referred] : Object.values(node)) yield* nodesOf(child, root);
}

const valuesOf = (node, root) =>
  [...nodesOf(node, root)].flatMap((each) => each.enum ?? (each.const === undefined ? [] : [each.const]));

/** The labels that the schema offers for one argument of an action, such as `Continue [5]`. */
export const offeredFor = ({ format }, action, argument) =>
  [...nodesOf(format, format)]
    .filter(({ properties }) => valuesOf(properties?.action, format).includes(action))
    .flatMap(({ properties }) => valuesOf(properties[argument], format));

/** The controls in the view, whether or not the schema offers them. `line` is all that is said of one. */
const controlsIn = (chat) =>
  [...viewOf(chat).matchAll(/\[(\d+)\] (<[\w-]+> "([^"]*)".*?)(?=\[\d+\] <|$)/gm)].map(([, index, line, name]) => ({
    index,
    line,
    label: `${name} [${index}]`,
  }));

/**
 * The label for a target, from those that the schema offers or, with `orShown`, from the view as well. A name may be
 * followed by its row, as in "Edit of Blue mug". `{ line }` is a pattern for what the view says of the control.
 */
export function labelOf(chat, offered, wanted, orShown) {
  const controls = controlsIn(chat);
  const labels = orShown ? [...offered, ...controls.map(({ label }) => label)] : offered;
  const first = (fits) => labels.find((label) => fits(...(LABEL.exec(label)?.slice(1) ?? [label])));
  if (wanted.line) return first((_, at) => controls.some(({ index, line }) => index === at && wanted.line.test(line)));
  if (wanted instanceof RegExp) return first((name) => wanted.test(name));
  const bare = (name) => name.replace(/[\s:*]+$/, '').toLowerCase();
  return first((name) => bare(name) === bare(wanted)) ?? first((name) => bare(name.split(' of ')[0]) === bare(wanted));
}
