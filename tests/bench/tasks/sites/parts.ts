import { tableOf } from './controls.ts';
import { onePage } from './pages.ts';

const KINDS = ['bolt', 'bracket', 'gasket', 'hinge', 'pulley', 'rivet', 'spring', 'valve', 'washer'];
const METALS = ['Brass', 'Bronze', 'Copper', 'Nickel', 'Steel', 'Titanium', 'Zinc'];

/** Name, shelf and stock. No two parts have the same stock. */
export const PARTS = METALS.flatMap((metal) => KINDS.map((kind) => `${metal} ${kind}`)).map((name, i) => [
  name,
  `Shelf ${'ABCDEF'[(i * 5) % 6]}`,
  104 + (((i + 20) * 389) % 811),
]);

/** DataTables, ten rows to a page. */
export const partsTable = (options = {}) =>
  onePage(
    'Parts',
    tableOf(
      ['Part', 'Place', 'In stock', 'Action'],
      PARTS.map((part) => [...part, '<button class="btn btn-sm btn-outline-primary">Reserve</button>']),
      'id="parts" class="display"',
    ) + '<p id="said" role="status"></p>',
    `import DataTable from 'datatables.net-dt'; import 'datatables.net-dt/css/dataTables.dataTables.css';
    new DataTable('#parts', ${JSON.stringify(options)});
    const reserved = [];
    parts.addEventListener('click', ({ target }) => {
      if (!target.matches('.btn')) return;
      reserved.push(target.closest('tr').cells[0].textContent);
      save({ reserved }); said.textContent = 'Reserved: ' + reserved.join(', ');
    });`,
  );
