// TiddlyWiki.
import { HOME } from '../../../support/belongings.ts';
import { tiddler, wiki } from '../sites/wiki.ts';
import { click, shownAs, type } from '../steps.ts';

export const tasks = [
  {
    id: 'wiki-panel',
    text: 'Open the control panel',
    passed: async (scene) => (await tiddler(scene, '$:/StoryList'))?.list.includes('$:/ControlPanel'),
    steps: [[click(/control panel/i)]],
  },
  {
    id: 'wiki-write',
    text: 'Write a new tiddler called Contact that holds my email, and save it',
    passed: async (scene) => (await tiddler(scene, 'Contact'))?.text.includes(HOME.email),
    steps: [
      [click(/new tiddler/i)],
      [type(shownAs(/= "New Tiddler"/), 'Contact'), type(/text for this tiddler/i, '{{email}}')],
      [click(/^(ok|confirm changes)/i)],
    ],
  },
].map((task) => ({ site: wiki, ...task }));
