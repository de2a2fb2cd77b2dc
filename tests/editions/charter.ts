import { parseDocument } from '@/lib/document/parse';

export const CHARTER = `# Harbour Charter

## Preface

Written by the clerk to help a new reader.

## Article 1. Membership

1. **Joining.** Anyone who moors a boat here may join by paying $40 to Ada Quill.
2. **Leaving.** A member leaves by writing to the [secretary](https://harbour.test/secretary).
3. Reserved.

## Article 2. Deputy

1. **Election.** The members elect a deputy each spring, by secret ballot.
2. **Term.** Six months.
3. Reserved.

## Decisions

- **Motion 1. Paint the shed.** Carried by all three members present.
`;

export async function outline(source) {
  const { clauses } = await parseDocument(source, 'md');
  return { source, clauses };
}
