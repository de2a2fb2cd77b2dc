import { prepareToServe, serverBundle } from './steps.mjs';

await prepareToServe();
const { build } = await import('esbuild');
await build({ ...serverBundle, entryPoints: ['bench/verify.ts'], outdir: 'dist/bench' });
await import(new URL('../dist/bench/verify.js', import.meta.url).href);
