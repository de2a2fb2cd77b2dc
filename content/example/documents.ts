import type { Scene } from './stage';

export const documentsScenes: Scene[] = [];
