import type { Scene } from './stage';

export const healthScenes: Scene[] = [];
