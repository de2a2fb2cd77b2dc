export const entryPath = (index: number) => `/log/entries/${index}`;
export const proofPath = (index: number) => `${entryPath(index)}.tlog-proof`;
export const bodiesPath = (bundle: number) => `/log/bodies/${bundle}`;
export const CHECKPOINT_PATH = '/log/checkpoint';
