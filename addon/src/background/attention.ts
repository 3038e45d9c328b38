import type { Task } from '@standin/core/protocol/task';
import browser from 'webextension-polyfill';

const NOTIFICATION = 'approval';

let shown = '';

/** Shows on the toolbar that a task runs, and calls the user when it waits. A notification names no value. */
export function signalState(task: Task | undefined): void {
  const state = task?.approval?.id ?? (task?.status === 'running' ? 'running' : '');
  if (state === shown) return;
  shown = state;
  void browser.action.setBadgeText({ text: task?.approval ? '!' : state && '…' });
  void browser.action.setBadgeBackgroundColor({ color: task?.approval ? '#b45309' : '#0f766e' });
  const notice = {
    type: 'basic',
    iconUrl: 'icons/128.png',
    title: 'Standin needs you',
    message: 'Open Standin from the toolbar to see why.',
  } as const;
  // A desktop with no notification service rejects these, and the badge still shows.
  (task?.approval
    ? browser.notifications.create(NOTIFICATION, notice)
    : browser.notifications.clear(NOTIFICATION)
  ).catch(() => undefined);
}
