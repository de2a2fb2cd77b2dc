// Which bodies the log says are public, and whether just those are served.
import type { Audience, Move } from '@/lib/bodies/audience';
import { aboutKind } from '@/lib/log/catalogue';
import type { Commitment } from '@/lib/log/entry';
import { bodyName, Fault, faultAt, type Placed } from './fault';
import type { Opened } from './read-entry';

export interface Standing {
  /** The entry that first names it, and its name there: empty for facts. */
  entry: Placed;
  name: string;
  first: Audience;
  audience: Audience;
  /** The entry that gave it this audience. */
  since: Placed;
  wasPublic: boolean;
  erased: boolean;
}

export interface Moved {
  bodies: Commitment[];
  to: Audience;
  why: Move;
}

export type Ledger = Map<Commitment, Standing>;

export const isPublic = (body: Standing | undefined) => body?.audience === 'public' && !body.erased;

/** The bodies whose audience an entry changes, or that it erases. */
export function touchedBy({ kind, opened }: Opened): Commitment[] {
  const touches = opened && ['bodies.moved', 'bodies.erased'].includes(kind);
  return touches ? (opened.data as Pick<Moved, 'bodies'>).bodies : [];
}

function bringIn(ledger: Ledger, entry: Opened): void {
  const { opened } = entry;
  const { factsMayBe } = aboutKind(entry.kind);
  const factsAudience = opened ? opened.audiences.facts.audience : factsMayBe;
  if (!factsAudience) throw faultAt('bodies', entry, 'has public facts, but they are not served.');
  if (factsAudience !== 'public' && factsAudience !== factsMayBe)
    throw faultAt('bodies', entry, 'hid its facts, which an entry of this kind may not do.');

  const add = (body: Commitment, name: string, first: Audience) =>
    ledger.set(body, {
      entry,
      name,
      first,
      audience: first,
      since: entry,
      wasPublic: first === 'public',
      erased: false,
    });
  if (ledger.has(entry.facts)) throw faultAt('bodies', entry, 'reuses an earlier body as facts.');
  add(entry.facts, '', factsAudience);
  for (const [name, body] of Object.entries(entry.texts)) {
    // A text that nothing public brought in came from a private entry.
    const first = opened
      ? (opened.audiences.texts[name]?.audience ?? 'participant')
      : factsAudience;
    if (!ledger.has(body)) add(body, name, first);
  }
}

function change(ledger: Ledger, entry: Opened): void {
  for (const commitment of touchedBy(entry)) {
    const { to } = entry.opened?.data as Partial<Moved>;
    const body = ledger.get(commitment);
    if (!body) {
      if (to !== 'public') continue;
      throw faultAt('bodies', entry, 'publishes a body that no public entry brought in.');
    }
    if (body.name === '' && to !== 'public' && (!to || body.audience === 'public'))
      throw faultAt('bodies', entry, `takes away the facts of entry ${body.entry.index}.`);
    if (to) Object.assign(body, { audience: to, since: entry });
    body.wasPublic ||= to === 'public';
    body.erased ||= !to;
  }
}

/** A sealed ballot does not say which round it is in, but it must be in one that is still open. */
function checkNoBallotBuried(entries: Opened[]): void {
  const openSince = new Map<string, number>();
  for (const { kind, index, opened } of entries) {
    const { round = '' } = (opened?.data ?? {}) as { round?: string };
    if (kind === 'round.opened') openSince.set(round, index);
    if (kind === 'round.closed') openSince.delete(round);
  }
  const [earliest = Infinity] = openSince.values();
  const buried = entries.find(({ kind, opened }) => kind === 'ballot.cast' && !opened);
  if (buried && buried.index < earliest)
    throw faultAt('bodies', buried, 'is still sealed, though its round has closed.');
}

export function ledgerOf(entries: Opened[]): Ledger {
  const ledger: Ledger = new Map();
  for (const entry of entries) {
    bringIn(ledger, entry);
    change(ledger, entry);
  }
  return ledger;
}

/** `served` gives, for each body that the site serves, the entry under which it is listed. */
export function checkServed(
  entries: Opened[],
  ledger: Ledger,
  served: Map<Commitment, number>,
): void {
  for (const [commitment, body] of ledger) {
    const { entry, name, since } = body;
    const what = bodyName(name);
    const listed = served.get(commitment);
    if (isPublic(body) && listed !== entry.index) {
      const made = since === entry ? 'from the start' : `since entry ${since.index}`;
      const says = `is served without its ${what}, public ${made} and never withdrawn or erased.`;
      throw faultAt('bodies', entry, says);
    }
    if (!isPublic(body) && listed !== undefined) {
      const why = body.wasPublic ? 'a later entry withdrew or erased it' : 'no entry published it';
      throw faultAt('bodies', entry, `has its ${what} served, though ${why}.`);
    }
  }
  for (const [commitment, index] of served) {
    if (ledger.has(commitment)) continue;
    throw new Fault(
      'bodies',
      index,
      `A body is served for entry ${index}, which names no such body.`,
    );
  }
  checkNoBallotBuried(entries);
}
