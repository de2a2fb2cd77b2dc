// Every kind of entry in plain words, with what the rules of publication allow it.
import type { About, Words } from './words/about';
import { claims } from './words/claims';
import { documents } from './words/documents';
import { emergencies } from './words/emergencies';
import { errata } from './words/errata';
import { offices } from './words/offices';
import { register } from './words/register';
import { reviews } from './words/reviews';
import { site } from './words/site';
import { status } from './words/status';
import { unseen } from './words/unseen';
import { votes } from './words/votes';
import { withheld } from './words/withheld';

export const TOPICS = {
  documents: 'Documents and editions',
  votes: 'Motions and votes',
  errata: 'Errata',
  status: 'Status',
  reviews: 'Reviews and publication',
  withheld: 'Restrictions and redactions',
  offices: 'Offices and grants',
  emergencies: 'Emergencies, challenges and petitions',
  register: 'The register',
  claims: 'Claims and impact',
  site: 'Accounts, settings and keys',
  unseen: 'Private entries and views',
} as const;
export type Topic = keyof typeof TOPICS;

const KINDS: Record<Topic, Words> = {
  documents,
  votes,
  errata,
  status,
  reviews,
  withheld,
  offices,
  emergencies,
  register,
  claims,
  site,
  unseen,
};

/** By the kind that an entry shows. */
export const CATALOGUE = new Map(
  Object.entries(KINDS).flatMap(([topic, kinds]) =>
    Object.entries(kinds).map(([kind, about]): [string, About & { topic: Topic }] => [
      kind,
      { topic: topic as Topic, ...(typeof about === 'string' ? { words: about } : about) },
    ]),
  ),
);

/** A kind that is not listed is allowed nothing. */
export const aboutKind = (kind: string): About =>
  CATALOGUE.get(kind) ?? { words: `An entry of the kind ${kind}` };
