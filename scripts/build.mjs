import { prepare, prepareToServe } from './steps.mjs';

await (process.argv.includes('--no-pages') ? prepare() : prepareToServe());
