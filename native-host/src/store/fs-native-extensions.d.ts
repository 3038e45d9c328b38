// Pinned to 1.5.1, which has no types of its own: 1.6.0 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** False if another open file holds the lock. */
  export function tryLock(fd: number): boolean;
  export function unlock(fd: number): void;
}
