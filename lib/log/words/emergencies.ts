import type { Words } from './about';

export const emergencies: Words = {};
