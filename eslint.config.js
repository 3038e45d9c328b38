import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const forbidImports = (files, group, message) => ({
  files,
  ignores: ['**/*.test.ts'],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

export default defineConfig(
  globalIgnores(['**/dist/', 'web-ext-artifacts/']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{addon,native-host,installers,packages/core}/src/**/*.ts'],
    ignores: ['**/*.test.ts', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  forbidImports(
    ['packages/core/src/**'],
    ['node:*', '@standin/*', '**/addon/**', '**/native-host/**', '**/installers/**'],
    'core is pure logic: it imports neither Node nor another workspace.',
  ),
  forbidImports(
    ['addon/src/**'],
    ['node:*', '**/native-host/**', '@standin/installers/*', '@standin/core/mask/*', '@standin/core/policy/*'],
    'The add-on is eyes and hands: masking, policy and storage belong to the host.',
  ),
  forbidImports(['native-host/src/**'], ['**/addon/**'], 'The host reaches the add-on only through the protocol.'),
);
