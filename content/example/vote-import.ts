import type { Scene } from './stage';

export const voteImportScenes: Scene[] = [];
