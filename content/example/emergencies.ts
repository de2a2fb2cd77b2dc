import type { Scene } from './stage';

export const emergenciesScenes: Scene[] = [];
