import { setFlagsFromString } from 'node:v8';

/** A replay keeps little and discards much. Left alone, V8 lets that pile up to four times the rest. */
export const keepHeapSmall = () => setFlagsFromString('--heap-growing-percent=50');
