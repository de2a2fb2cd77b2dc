import { CONSTITUTION, documentPath } from '@/lib/document/edition';
import type { Subject } from '../runner/subject';
import { changelog } from './changelog';
import { add, place } from './commands';
import { compare } from './compare';
import { publishedDocuments } from './editions';
import { feed } from './feed';
import { atAnchor, history, locate } from './history';
import { documentKinds } from './kinds';
import { override, references } from './overrides';
import { page } from './page';
import { asOf, choices, list, source } from './queries';

export const documentsSubject = {
  kinds: documentKinds,
  operations: {
    'documents.add': add,
    'documents.place': place,
    'documents.override': override,
    'documents.list': list,
    'documents.choices': choices,
    'documents.page': page,
    'documents.source': source,
    'documents.as-of': asOf,
    'documents.compare': compare,
    'documents.changelog': changelog,
    'documents.feed': feed,
    'documents.references': references,
    'clauses.locate': locate,
    'clauses.at-anchor': atAnchor,
    'clauses.history': history,
  },
  async navigation(context) {
    const numbers = (await publishedDocuments(context)).map(({ number }) => number);
    return [
      numbers.includes(CONSTITUTION) && { href: documentPath(CONSTITUTION), label: 'Constitution' },
      numbers.some((number) => number !== CONSTITUTION) && {
        href: '/documents',
        label: 'Documents',
      },
      numbers.length > 0 && { href: '/changelog', label: 'Changelog' },
    ].filter((link) => link !== false);
  },
} satisfies Subject;
