import type { Site } from '../protocol/task.ts';

/** Plain HTTP keeps its scheme, so that it stands out. */
const shortened = (origin: string) => (origin === 'null' ? 'an unnamed frame' : origin.replace(/^https:\/\//, ''));

export const siteName = ({ top, frame }: Site): string =>
  top === frame ? shortened(top) : `${shortened(frame)}, inside ${shortened(top)}`;
