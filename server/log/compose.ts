import {
  canonicalBytes,
  UNSEEN_KINDS,
  type Commitment,
  type Entry,
  type Facts,
  type FirstAudience,
} from '@/lib/log/entry';
import { MAX_ENTRY_BYTES } from '@/lib/log/tiles';
import { newBody, type NewBody } from '../bodies/new-body';
import type { Appended } from './appender';
import type { Event, Kind, Texts } from './kind';

export const FACTS_NAME = '';

export function eventOf(index: number, entry: Entry, facts: Facts): Event {
  const { actor, relayedBy = null, data, texts } = facts;
  return { index, time: entry.time, actor, relayedBy, data, texts, factsBody: entry.facts };
}

interface Draft extends Pick<Facts, 'actor' | 'relayedBy'> {
  index: number;
  time: number;
  kind: Kind;
  data: unknown;
  texts: Texts;
  factsAudience: FirstAudience;
  /** Hands over a text that no entry has brought in yet. */
  claim(commitment: Commitment): NewBody | undefined;
}

/** Makes the bytes of an entry and of its facts. */
export function compose(draft: Draft): Appended {
  const { index, time, kind, actor, relayedBy, factsAudience } = draft;
  const facts: Facts = {
    kind: kind.name,
    v: kind.v,
    actor,
    relayedBy,
    data: kind.facts.parse(draft.data),
    texts: {},
    audiences: { facts: factsAudience, texts: {} },
  };
  const bodies: Appended['bodies'] = [];
  for (const [name, commitment] of Object.entries(kind.texts.parse(draft.texts))) {
    if (commitment === undefined) continue;
    facts.texts[name] = commitment;
    const body = draft.claim(commitment);
    if (!body) continue;
    facts.audiences.texts[name] = { audience: body.audience, owner: body.owner ?? undefined };
    bodies.push({ ...body, name });
  }
  const factsBody = newBody(canonicalBytes(facts), factsAudience);
  bodies.push({ ...factsBody, name: FACTS_NAME });

  const shownKind = factsAudience.audience === 'participant' ? 'private' : kind.name;
  const entry: Entry = UNSEEN_KINDS.includes(shownKind)
    ? { kind: shownKind, v: 1, time, facts: factsBody.commitment }
    : { kind: shownKind, v: kind.v, time, facts: factsBody.commitment, texts: facts.texts };
  const bytes = canonicalBytes(entry);
  if (bytes.length > MAX_ENTRY_BYTES) throw new RangeError(`${kind.name} names too many texts.`);
  return { kind, shownKind, bytes, bodies, event: eventOf(index, entry, facts) };
}
