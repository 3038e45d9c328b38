/** Carries a dialog from the page's world to the content script. Its `detail` is `kind:message`. */
export const DIALOG_EVENT = 'standin-dialog';
/** Sent back at once if the dialog has been dealt with. Its `detail` is the text of a reply, or else yes or no. */
export const ANSWER_EVENT = 'standin-dialog-answer';
/** The page has set a timer while handling a script's event. Its `detail` is the delay. */
export const TIMER_EVENT = 'standin-timer';
