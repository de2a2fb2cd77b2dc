import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

const folder = path.resolve(import.meta.dirname, '../../../shared');

/** Other organisations' files and public vectors are kept beside the checkout, not in it. */
export const hasShared = existsSync(folder);
if (!hasShared) console.warn('Skipping the tests that read ../shared: the folder is absent.');

export const sharedPath = (name) => path.join(folder, name);
export const sharedText = (name) => readFileSync(sharedPath(name), 'utf8');
export const sharedJson = (name) => JSON.parse(sharedText(name));
export const REAL_RECORD = 'samples/triple-agentic-constitution.md';
