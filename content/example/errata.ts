import type { Scene } from './stage';

export const errataScenes: Scene[] = [];
