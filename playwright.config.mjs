import { existsSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from '@playwright/test';

// CHROMIUM, or the one on the path, or failing both the one that Playwright installs.
const onPath = (process.env.PATH ?? '')
  .split(path.delimiter)
  .map((folder) => path.join(folder, 'chromium'));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'tests/browser' },
    // Each install may have to compile SQLite, twice if it is from git.
    { name: 'install', testDir: 'tests/install', timeout: 1_500_000 },
  ],
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath }, actionTimeout: 20_000 },
});
