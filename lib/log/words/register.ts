import type { Words } from './about';

export const register: Words = {};
