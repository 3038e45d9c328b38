import { buildSync } from 'esbuild';

/** HTML that runs `script`, with the libraries and style sheets that it imports from node_modules. */
export function bundled(html, script) {
  const { outputFiles } = buildSync({
    stdin: { contents: script, loader: 'jsx', resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    outdir: 'unused',
    jsx: 'automatic',
    external: ['*.png', '*.webp'],
    alias: { vue: 'vue/dist/vue.esm-bundler.js' },
    define: { 'process.env.NODE_ENV': '"production"' },
  });
  const output = (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
  return `<style>${output('.css')}</style>${html}<script src="data:text/javascript;base64,${Buffer.from(output('.js')).toString('base64')}"></script>`;
}
