import type { Words } from './about';

export const claims: Words = {};
