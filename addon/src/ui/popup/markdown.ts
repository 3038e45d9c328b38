import type { Legend } from '@standin/core/protocol/task';
import { braced, TOKEN } from '@standin/core/text';
import DOMPurify from 'dompurify';
import { marked } from 'marked';

/** Nothing that loads: a remote image would carry data out in its address. */
const SAFE = {
  ALLOWED_TAGS:
    'a b blockquote br code del em h1 h2 h3 h4 h5 h6 hr i li ol p pre strong table tbody td th thead tr ul'.split(' '),
  ALLOWED_ATTR: ['href', 'start'],
  ALLOWED_URI_REGEXP: /^(https?:\/\/|\d+$)/i,
  ALLOW_DATA_ATTR: false,
  ALLOW_ARIA_ATTR: false,
  RETURN_DOM_FRAGMENT: true as const,
};

function revealIn(node: Text, legend: Legend): void {
  const parts = node.data.split(TOKEN).map((part, i) => {
    const meaning = i % 2 && Object.hasOwn(legend, part) ? legend[part] : undefined;
    if (!meaning) return i % 2 ? braced(part) : part;
    return Object.assign(document.createElement('mark'), {
      textContent: meaning.value,
      title: `The model saw ${braced(part)}`,
    });
  });
  node.replaceWith(...parts);
}

/** Real words are put in after parsing, and into text alone, so that none can become markup or part of an address. */
export function renderMarkdown(text: string, legend: Legend): DocumentFragment {
  const fragment =
    DOMPurify.sanitize(marked.parse(text, { async: false, breaks: true }), SAFE) ?? new DocumentFragment();
  for (const link of fragment.querySelectorAll('a'))
    Object.assign(link, { target: '_blank', rel: 'noreferrer', title: link.href });
  for (const parent of [fragment, ...fragment.querySelectorAll('*')]) {
    for (const node of [...parent.childNodes]) if (node.nodeType === Node.TEXT_NODE) revealIn(node as Text, legend);
  }
  return fragment;
}
