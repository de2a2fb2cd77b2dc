import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const PRISMA = { group: ['@prisma/*', '**/generated/**'], message: 'Only server/ touches Prisma.' };
const NODE = { group: ['node:*'], message: 'lib/ does no I/O, and also runs in a browser.' };

/** Imports run one way. `above` are the folders that this one may not import. */
const layer = (folder, above, ...others) => ({
  files: [`${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(@/|(\\.\\./)+)(${above.join('|')})/`,
            message: `${folder}/ stands below it.`,
          },
          ...others,
        ],
      },
    ],
  },
});

export default defineConfig(
  {
    ignores: [
      '.next',
      'dist',
      'data*',
      'server/store/generated',
      'public/assets',
      'next-env.d.ts',
      'test-results',
    ],
  },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    rules: {
      // The type checker knows the globals, and the tests fail on one that is not there.
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['{app,bench,cli,components,content,lib,server}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': ['error', { checksVoidReturn: false }],
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  layer('lib', ['app', 'cli', 'components', 'content', 'server'], PRISMA, NODE),
  layer('components', ['app', 'cli', 'content', 'server'], PRISMA),
  layer('server', ['app', 'cli', 'components', 'content']),
  layer('content', ['app', 'cli', 'components'], PRISMA),
  layer('cli', ['app', 'components'], PRISMA),
  layer('app', ['cli', 'content'], PRISMA),
  {
    files: ['app/**', 'components/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            ':matches(Identifier, JSXIdentifier)[name=/^(dangerouslySetInnerHTML|innerHTML|outerHTML|insertAdjacentHTML)$/]',
          message: 'Text stays text: nothing is put on a page as HTML.',
        },
      ],
    },
  },
  {
    files: ['lib/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'lib/ has no clock.' },
      ],
    },
  },
  {
    files: ['server/**'],
    ignores: ['server/bodies/**', 'server/runner/act.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[object.property.name=/^(body|rendering)$/][property.name=/^find/]',
          message: 'Only server/bodies reads bodies.',
        },
      ],
    },
  },
);
