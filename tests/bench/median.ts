export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
