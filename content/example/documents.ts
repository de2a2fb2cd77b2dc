import { readFileSync } from 'node:fs';
import { formatOf } from '@/lib/document/edition';
import { packagePath } from '@/server/paths';

const read = (file: string) => ({
  source: readFileSync(packagePath(`content/example/${file}`), 'utf8'),
  format: formatOf(file),
});

/** The documents with which the example is founded, in order of precedence. */
export const foundingDocuments = () => ['constitution.mdx', 'lending-policy.md'].map(read);
