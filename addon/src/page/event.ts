/** Carries a dialog from the page's world to the content script. Its `detail` is `kind:message`. */
export const DIALOG_EVENT = 'standin-dialog';
/** Sent back at once if the dialog has been dealt with. Its `detail` is the text of a reply, or else yes or no. */
export const ANSWER_EVENT = 'standin-dialog-answer';
