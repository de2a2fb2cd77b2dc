import type { Scene } from './stage';

export const votesScenes: Scene[] = [];
