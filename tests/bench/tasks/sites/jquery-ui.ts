import { onePage } from './pages.ts';

/** jQuery UI's bundle looks for a global jQuery, so it is loaded once that is set. */
const LOAD = `import $ from 'jquery'; import 'jquery-ui/dist/themes/base/jquery-ui.css';
window.jQuery = $; require('jquery-ui/dist/jquery-ui.js');`;

export const jqueryUi = (title, body, script) => onePage(title, body, LOAD + script);
