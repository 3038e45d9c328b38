/** The options page's sections, by the names that they have in its address. */
export const PAGES = {
  profiles: {
    group: 'Vault',
    title: 'Profiles',
    about:
      'The model sees only the token of each field. Standin types the real value, once you have approved the site.',
  },
  logins: {
    group: 'Vault',
    title: 'Logins',
    about: 'A password is typed only on the sites that you give it. Keep here only those that Standin should use.',
  },
  cards: { group: 'Vault', title: 'Cards', about: 'Standin asks each time before it gives a card to a site.' },
  ids: {
    group: 'Vault',
    title: 'ID numbers',
    about: 'A passport, a licence or a tax number. Standin asks each time before it gives one to a site.',
  },
  files: {
    group: 'Vault',
    title: 'Files',
    about: 'A CV or a scan, which Standin can upload and the model never sees.',
  },
  import: {
    group: 'Vault',
    title: 'Import',
    about: 'Pick entries from a file. What is in the vault is never overwritten, and nothing is added twice.',
  },
  recipes: {
    group: 'Tasks',
    title: 'Recipes',
    about: 'One step on each line. Write <size> for a blank to fill at each run, and {{email}} for your details.',
  },
  ledger: { group: 'Privacy', title: 'Ledger', about: 'Which site has which of your values, as given by Standin.' },
  masking: {
    group: 'Privacy',
    title: 'Masking',
    about: 'One word or phrase on each line. What is in your vault is masked whatever these lists say.',
  },
  lock: {
    group: 'Settings',
    title: 'Lock',
    about: 'While the vault is locked, Standin reads no page and runs no task.',
  },
  backup: { group: 'Settings', title: 'Backup', about: 'One encrypted file with the vault, its files and the ledger.' },
  model: { group: 'Settings', title: 'Model', about: 'The model that plans each step. It gets masked pages only.' },
} as const;

export type PageName = keyof typeof PAGES;

function pageInAddress(): PageName {
  const name = location.hash.slice(1);
  return Object.hasOwn(PAGES, name) ? (name as PageName) : 'profiles';
}

export const route = $state({ page: pageInAddress() });

addEventListener('hashchange', () => {
  route.page = pageInAddress();
  scrollTo(0, 0);
});
