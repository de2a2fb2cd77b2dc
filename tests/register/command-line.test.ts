import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { newFolder } from '../support/host';
import { REGISTER, RULES } from './project';

const CLI = path.resolve(import.meta.dirname, '../../dist/server/cli.js');

function project(files) {
  const cwd = newFolder();
  const write = (name, text) => {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), text);
  };
  for (const [name, text] of Object.entries({ 'rules.md': RULES, ...files })) write(name, text);
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { cwd, write, node, register: (...args) => node(CLI, 'register', ...args) };
}

test('init starts a register that holds, and overwrites none', () => {
  const { cwd, register } = project();
  expect(register('init', 'rules.md').status).toBe(0);
  expect(register('check')).toMatchObject({ status: 0, stdout: 'The register holds: 4 gaps.\n' });
  const written = readFileSync(path.join(cwd, 'register.yaml'), 'utf8');
  expect(register('init', 'rules.md').stderr).toMatch(/there already/);
  expect(readFileSync(path.join(cwd, 'register.yaml'), 'utf8')).toBe(written);
});

test('check goes by what a real runner reported, in every report that it is given', () => {
  const { write, node, register } = project({
    'register.yaml': REGISTER.replace('door.test.ts', 'door.test.mjs'),
    'src/door.ts': 'lock();\n',
    'reports/summary.xml': '<failsafe-summary/>',
  });
  const run = (report, body) => {
    write(
      'tests/door.test.mjs',
      `import { test } from 'node:test'; test('locks', () => {${body}});`,
    );
    write(report, node('--test', '--test-reporter=junit', 'tests/door.test.mjs').stdout);
  };
  run('reports/good.xml', '');
  run('bad.xml', 'throw new Error()');
  expect(register('check').stderr).toMatch(/--junit/);
  const good = register('check', '--junit', 'reports', '--json');
  expect([good.status, JSON.parse(good.stdout).ok]).toEqual([0, true]);

  write('src/door.ts', 'lock();\r\n');
  const both = register('check', '--json', '--junit', 'reports', '--junit', 'bad.xml');
  expect([both.status, both.stderr]).toEqual([
    1,
    `Article 1 §1 (register.yaml:3)
  The test "tests/door.test.mjs > locks" failed.

The register does not hold, with 1 failure: 1 unproven, 1 convention, 1 gap.
`,
  ]);
  const [before, after] = [good, both].map(({ stdout }) => JSON.parse(stdout).clauses[0]);
  expect(after.fingerprint).toBe(before.fingerprint);
});

test('a cited path must be a file of the project', () => {
  const { register } = project({
    'register.yaml': REGISTER.replace(
      /kind: enforced[^A]*/,
      'kind: gap\n    code: [src, ../x, no.ts]\n  ',
    ),
    'src/door.ts': '',
  });
  expect(register('check').stdout).toMatch(
    /src is a folder.*\n.*outside the project.*\n.*no.ts is missing/,
  );
});
