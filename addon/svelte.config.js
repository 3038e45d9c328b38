// With `tree`, Svelte builds its nodes one by one and never assigns to innerHTML.
export default { compilerOptions: { fragments: 'tree' } };
