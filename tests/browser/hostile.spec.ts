import { spawnSync } from 'node:child_process';
import { expect, test } from '@playwright/test';

// It needs no browser, but it does need the build. Its site is made with vitest's spies.
test('hostile text stays text in every page of the console', () => {
  const args = ['node_modules/vitest/vitest.mjs', 'run', '-c', 'tests/hostile/console.config.mjs'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
});
