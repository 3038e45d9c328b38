// Injected into each document of a tab when a task first reads it. It does nothing until the background connects.
import { sleep } from '@standin/core/async';
import { contentApi, contentEvents, Dialog, TRANSITION_MS, type Answers } from '@standin/core/protocol/content';
import { connect } from '@standin/core/protocol/rpc';
import browser, { type Runtime } from 'webextension-polyfill';
import { portChannel } from '../channel.ts';
import { ANSWER_EVENT, DIALOG_EVENT, TIMER_EVENT } from '../page/event.ts';
import { aim, aimThrough } from './aim.ts';
import { Changes } from './changes.ts';
import { noteInvalid } from './controls.ts';
import { onAdoption } from './frames.ts';
import { perform } from './perform.ts';
import { endHover } from './pointer.ts';
import { elementOf } from './refs.ts';
import { scan } from './scan.ts';
import { watchPasswords } from './seals.ts';
import { witness } from './witness.ts';

/** A longer timer is no answer to an action, but a time-out. */
const ANSWER_TIMER_MS = 600;

function millisecondsLeft(animation: Animation): number {
  const end = Number(animation.effect?.getComputedTiming().endTime);
  const left = end - Number(animation.currentTime);
  return animation.playState === 'running' && left <= TRANSITION_MS ? left : 0;
}

function serve(port: Runtime.Port): void {
  let answers: Answers | undefined;

  let timersDue = 0;
  let witnessing = false;
  const ignore = () => undefined;

  const { remote, closed: signal } = connect(portChannel(port), {
    serves: contentApi,
    calls: contentEvents,
    handlers: {
      scan: ({ measure }) => scan(measure, (shadows) => changes.mark(shadows)),
      isAsScanned: (): boolean => changes.isAsMarked,
      aim({ ref }) {
        const element = elementOf(ref);
        return element ? aim(element) : 'stale';
      },
      aimThrough: ({ nonce, point }) => aimThrough(nonce, point),
      perform({ command }) {
        changes.unmark();
        timersDue = Math.max(timersDue, Date.now());
        return perform(command);
      },
      answerDialogs: (wish) => void (answers = wish),
      witness() {
        if (!witnessing)
          witness(
            () => scan(false, ignore),
            (deed) => void remote.did(deed).catch(ignore),
            signal,
          );
        witnessing = true;
      },
      async tick() {
        // A hidden tab runs its timers once a second. Ours is due after those that the action set.
        if (timersDue) await sleep(Math.max(0, timersDue - Date.now()));
        return document.getAnimations().reduce((most, animation) => Math.max(most, millisecondsLeft(animation)), 0);
      },
    },
  });

  function answerDialog(event: Event): void {
    const [, kind, message] = /^(\w+):(.*)/s.exec(String((event as CustomEvent).detail)) ?? [];
    const isTab = kind === 'popup' && message === 'tab';
    const answer =
      kind === 'prompt'
        ? (answers?.reply ?? false)
        : Boolean(answers && (isTab || (kind === 'confirm' && answers.accept)));
    const { data } = Dialog.safeParse({ kind, message, accepted: answer !== false });
    if (!data || witnessing) return;
    window.dispatchEvent(new CustomEvent(ANSWER_EVENT, { detail: answer }));
    if (!isTab) remote.dialog(data).catch(ignore);
  }

  function noteTimer(event: Event): void {
    const delay = Number((event as CustomEvent).detail);
    if (answers && delay <= ANSWER_TIMER_MS) timersDue = Math.max(timersDue, Date.now() + delay + 1);
  }

  const changes = new Changes(() => void remote.changed().catch(ignore), signal);
  window.addEventListener(TIMER_EVENT, noteTimer, { signal });
  onAdoption((nonce) => void remote.adopted({ nonce }).catch(ignore), signal);
  window.addEventListener(DIALOG_EVENT, answerDialog, { signal });
  window.addEventListener('invalid', noteInvalid, { signal, capture: true });
  signal.addEventListener('abort', endHover);
}

Object.assign(globalThis, { standinInjected: true });
watchPasswords();
browser.runtime.onConnect.addListener(serve);
