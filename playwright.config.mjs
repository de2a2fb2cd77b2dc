import { existsSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from '@playwright/test';

// CHROMIUM, or the one on the path, or failing both the one that Playwright installs.
const onPath = (process.env.PATH ?? '')
  .split(path.delimiter)
  .map((folder) => path.join(folder, 'chromium'));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

export default defineConfig({
  testDir: 'tests/browser',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath }, actionTimeout: 20_000 },
});
