// Runs in the page's own world.
import './dialogs.ts';
import './timers.ts';
