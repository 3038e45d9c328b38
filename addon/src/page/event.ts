/** Carries a dialog from the page's world to the content script. Its `detail` is `kind:message`. */
export const DIALOG_EVENT = 'standin-dialog';
/** Sent back at once if the dialog has been dealt with. Its `detail` is the answer. */
export const ANSWER_EVENT = 'standin-dialog-answer';
