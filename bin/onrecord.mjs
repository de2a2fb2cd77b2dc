#!/usr/bin/env node
import { prepare, prepareToServe } from '../scripts/steps.mjs';

await (['start', 'serve'].includes(process.argv[2] ?? '') ? prepareToServe() : prepare());
await import(new URL('../dist/server/cli.js', import.meta.url).href);
