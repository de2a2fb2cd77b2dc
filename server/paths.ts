import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

// This module runs from server/ in the tests, and from dist/server/ once bundled.
const above = fileURLToPath(new URL('..', import.meta.url));
const root = existsSync(path.join(above, 'package.json')) ? above : path.dirname(above);

/** The path of something that ships with the product. */
export const packagePath = (...parts: string[]) => path.join(root, ...parts);
