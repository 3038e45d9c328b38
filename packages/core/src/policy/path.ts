/** The address that a relative path leads to, or undefined if it is not one or would leave the origin. */
export function resolvePath(path: string, current: string): string | undefined {
  if (URL.canParse(path) || !URL.canParse(path, current)) return undefined;
  const [from, to] = [new URL(current), new URL(path, current)];
  return to.origin === from.origin && to.origin !== 'null' && !to.username && !to.password ? to.href : undefined;
}
