#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A clone builds what it needs first. A package comes built, and without the scripts.
if (existsSync(new URL('../scripts/steps.mjs', import.meta.url))) {
  const { prepare, prepareToMirror, prepareToServe } = await import('../scripts/steps.mjs');
  const command = process.argv[2] ?? '';
  if (['start', 'serve'].includes(command)) await prepareToServe();
  else await (command === 'mirror' ? prepareToMirror() : prepare());
}
await import(new URL('../dist/server/cli.js', import.meta.url).href);
