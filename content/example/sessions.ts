import type { Scene } from './stage';

export const sessionsScenes: Scene[] = [];
