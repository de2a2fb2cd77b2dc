// A small project with a constitution, checked without files.
import { hash } from 'node:crypto';
import { parseDocument } from '@/lib/document/parse';
import { checkRegister } from '@/lib/register/check';
import { readRegister } from '@/lib/register/file';

export const RULES = `# Rules

## Preface

These words bind nobody.

## Article 1. Doors

1. **Locks.** Every door locks at night.
2. **Keys.** A key is lent for one day:
   - (a) to members; or
   - (b) to guests.

## Article 2. Manners

Members greet each other on the stairs.
`;

export const REGISTER = `constitution: rules.md
clauses:
  Article 1 §1:
    kind: enforced
    code: src/door.ts
    tests:
      - tests/door.test.ts > locks
  Article 1 §2:
    kind: gap
    optional: true
    note: Ada Quill lends them by hand.
  article-2: convention
`;

export const FILES = { 'src/door.ts': 'lock()', 'src/key.ts': 'lend()', 'tests/door.test.ts': '' };

export const KEYS_ENFORCED = REGISTER.replace(
  'kind: gap',
  'kind: enforced\n    code: src/key.ts\n    tests: lends',
);

export async function checked({
  register = REGISTER,
  rules = RULES,
  files = FILES,
  tests = {},
} = {}) {
  const cases = Object.entries({ locks: 'passed', lends: 'passed', ...tests }).flatMap(
    ([name, outcome]) =>
      outcome ? { name, outcome, classname: 'tests/door.test.ts', file: '', suites: [] } : [],
  );
  const look = (path) =>
    path in files ? { digest: hash('sha256', files[path]) } : { fault: 'is missing' };
  const { rows } = readRegister(register, 'register.yaml');
  return checkRegister(rows, await parseDocument(rules, 'md'), { look, cases });
}
