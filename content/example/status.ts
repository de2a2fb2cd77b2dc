import type { Scene } from './stage';

export const statusScenes: Scene[] = [];
