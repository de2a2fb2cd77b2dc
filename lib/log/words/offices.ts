import type { Words } from './about';

export const offices: Words = {};
