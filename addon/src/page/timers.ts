// A page often answers an action by a timer: a search after a pause in typing, a menu after a moment's hover.
import { TIMER_EVENT } from './event.ts';

window.setTimeout = new Proxy(window.setTimeout, {
  apply(setTimeout, _, args: unknown[]) {
    const { event } = window;
    if (event && !event.isTrusted) window.dispatchEvent(new CustomEvent(TIMER_EVENT, { detail: Number(args[1]) }));
    return Reflect.apply(setTimeout, window, args);
  },
});
