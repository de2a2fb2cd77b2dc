import type { Scene } from './stage';

export const editionsScenes: Scene[] = [];
