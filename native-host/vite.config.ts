import { defineConfig } from 'vite';

// One bundle starts several times faster than the same modules loaded from node_modules.
export default defineConfig({
  logLevel: 'warn',
  ssr: { noExternal: true, external: ['@napi-rs/keyring', 'fs-native-extensions'] },
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: { host: 'src/host.ts', cli: 'src/cli/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
