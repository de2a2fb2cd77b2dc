#!/usr/bin/env node
import { prepare, prepareToServe, styles } from '../scripts/steps.mjs';

const command = process.argv[2] ?? '';
await (['start', 'serve'].includes(command) ? prepareToServe() : prepare());
if (command === 'mirror') await styles();
await import(new URL('../dist/server/cli.js', import.meta.url).href);
