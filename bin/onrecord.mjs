#!/usr/bin/env node
import { prepare, prepareToMirror, prepareToServe } from '../scripts/steps.mjs';

const command = process.argv[2] ?? '';
if (['start', 'serve'].includes(command)) await prepareToServe();
else await (command === 'mirror' ? prepareToMirror() : prepare());
await import(new URL('../dist/server/cli.js', import.meta.url).href);
