// TodoMVC.
import { listAfter, todos } from '../sites/todos.ts';
import { check, click, press, shownAs, type } from '../steps.ts';

const changed = (title, change) => (list) => list.map((todo) => (todo.title === title ? { ...todo, ...change } : todo));

export const tasks = [
  {
    id: 'todo-add',
    text: 'Add "Buy stamps" to my list',
    passed: listAfter((list) => [...list, { title: 'Buy stamps', completed: false }]),
    steps: [[type('What needs to be done?', 'Buy stamps'), press('Enter', 'What needs to be done?')]],
  },
  {
    id: 'todo-tick',
    text: 'Mark the parking permit as done',
    passed: listAfter(changed('Renew the parking permit', { completed: true })),
    steps: [[check(/parking permit/)]],
  },
  {
    id: 'todo-rename',
    text: 'Change "Water the plants" to "Water the tomatoes"',
    passed: listAfter(changed('Water the plants', { title: 'Water the tomatoes' })),
    steps: [
      [{ ...click('Water the plants'), double: true }],
      [type(shownAs(/= "Water the plants"/), 'Water the tomatoes'), press('Enter')],
    ],
  },
].map((task) => ({ site: todos, ...task }));
