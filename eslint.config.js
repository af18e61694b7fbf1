import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/test/**', '**/e2e/**'];
const NODE_MODULES = `^(node:|(${builtinModules.join('|')})$)`;
const HOST_GLOBALS = ['self', 'postMessage', 'fetch', 'navigator', 'location', 'indexedDB'];

/** Holds a package's source to the workspace packages below it, and to its platform. */
function layer(folder, { below, node = false, browser = false }) {
  const patterns = [
    {
      regex: `^@inarow/(?!(${below.join('|')})(/|$))`,
      message: `${folder} may import only: ${below.join(', ') || 'itself'}.`,
    },
    {
      regex: '^(\\.\\./)+(apps|packages|engine/src|ai/src|session/src|arena/src|server/src)/',
      message: 'Import another package by its name.',
    },
  ];
  if (!node) patterns.push({ regex: NODE_MODULES, message: `${folder} also runs in browsers.` });
  return {
    files: [`${folder}/src/**`],
    ignores: TESTS,
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': ['error', ...(node || browser ? [] : HOST_GLOBALS)],
    },
  };
}

export default defineConfig(
  globalIgnores(['**/dist', '**/reports', '**/test-results', '**/.turbo']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { parserOptions: { tsconfigRootDir: import.meta.dirname } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-imports': 'error',
      // With noUncheckedIndexedAccess, `!` is how hot loops say that an index is in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/src/**/*.{ts,tsx}'],
    ignores: [...TESTS, '**/*.svelte.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
    },
  },
  { files: ['apps/tui/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
    rules: { 'svelte/no-at-html-tags': 'error' },
  },
  layer('packages/engine', { below: [] }),
  layer('packages/ai', { below: ['engine'] }),
  layer('packages/arena', { below: ['engine', 'ai'], node: true }),
  layer('packages/session', { below: ['engine', 'ai'] }),
  {
    files: ['packages/session/src/**'],
    ignores: [...TESTS, '**/environment.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'MemberExpression[object.name=/^(Date|performance)$/][property.name="now"]',
          'NewExpression[callee.name="Date"][arguments.length=0]',
          'MemberExpression[object.name="Math"][property.name="random"]',
          'CallExpression[callee.name="drawSeed"][arguments.length=0]',
        ].map((selector) => ({
          selector,
          message: 'Take time and randomness from an Environment.',
        })),
      ],
    },
  },
  layer('packages/server', { below: ['engine', 'ai', 'session'], node: true }),
  layer('apps/web', { below: ['engine', 'ai', 'session'], browser: true }),
  {
    files: ['apps/web/e2e/*.spec.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          // A click inside a function that runs in the page is not the user's.
          selector:
            'CallExpression[callee.property.name=/^(tap|click|dblclick)$/]:not(AwaitExpression :function *)',
          message: 'Use user.press: on a fast machine, two bare presses count as a double press.',
        },
      ],
    },
  },
  layer('packages/board', { below: ['engine', 'session', 'web'], browser: true }),
  layer('apps/tui', { below: ['engine', 'ai', 'session', 'arena', 'server'], node: true }),
);
