import { setFlagsFromString } from 'node:v8';

/** For commands that run long. It is called before the database's client loads. */
export function keepHeapSmall(): void {
  // They keep little and discard much. Left alone, V8 lets that pile up to four times the rest.
  setFlagsFromString('--heap-growing-percent=15');
  // Optimising Prisma's query compiler takes tens of megabytes, and each query is compiled only once.
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
}
