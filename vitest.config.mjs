import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    setupFiles: ['tests/support/setup.ts'],
    // Loading the server again for each file would take longer than most of the tests do.
    isolate: false,
    maxWorkers: Math.min(availableParallelism(), 6),
    testTimeout: 300_000,
    hookTimeout: 120_000,
  },
});
