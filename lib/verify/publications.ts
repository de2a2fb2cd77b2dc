// The ways in which a text becomes public, each held against the review that should carry it.
import { aboutKind } from '@/lib/log/catalogue';
import type { Commitment } from '@/lib/log/entry';
import { bodyName, faultAt } from './fault';
import type { Ledger, Moved, Standing } from './ledger';
import type { Opened } from './read-entry';
import { isStep, Reviews, type Approval, type Told } from './reviews';

export interface Publications {
  approvals: Approval[];
  /** Documents and motions that were brought in from a record kept elsewhere. */
  imports: number;
  /** Entries that redacted further texts at the moment when the words' removal was approved. */
  lateCuts: number[];
  /** Entries with a short text that the rules let skip review. */
  notices: number;
}

/** What a "published" entry may say, whatever its kind. */
interface Cited {
  review?: number;
  /** The entry whose facts and texts it puts in force. */
  draft?: number;
  number?: number;
  reissues?: { from: Commitment; to: Commitment }[];
}

const isTold = (entry: Opened): entry is Told => entry.opened !== null;

/** A document is imported only as a first edition, by the command that creates the site. */
function isImport({ kind, time, opened }: Told<Cited>, founded: number): boolean {
  if (kind !== 'documents.published') return aboutKind(kind).imports === true;
  const { actor, data } = opened;
  return data.review === undefined && data.number === 1 && actor === null && time === founded;
}

/** Choices and scores come out when their round closes, so that no review can bury them. */
const mayBeRevealed = (body: Standing | undefined) =>
  body?.first === 'sealed' &&
  (body.name === '' || aboutKind(body.entry.kind).figures?.includes(body.name));

export function checkPublications(entries: Opened[], ledger: Ledger, ownWork: string[]) {
  const reviews = new Reviews(ownWork);
  const found: Publications = {
    approvals: reviews.approvals,
    imports: 0,
    lateCuts: [],
    notices: 0,
  };
  const byIndex = new Map(entries.map((entry) => [entry.index, entry]));
  /** Bodies that are out of the public's sight, as the log stands at each entry. */
  const hidden = new Set(
    [...ledger].flatMap(([name, { first }]) => (first === 'public' ? [] : name)),
  );

  for (const entry of entries.filter(isTold) as Told<Cited>[]) {
    reviews.take(entry);
    const { actor, data } = entry.opened;
    const wrong = (says: string) => faultAt('reviews', entry, says);
    // What a review publishes is entered by the very command that approves it.
    const last = reviews.approvals.at(-1);
    const approval = last?.entry.time === entry.time && last.entry.opened.actor === actor && last;
    const mustBeApproved = (bodies: Commitment[]) => {
      const stray = bodies.find((body) => !approval || !approval.bodies.has(body));
      if (!stray) return;
      const body = ledger.get(stray);
      const what = body ? `the ${bodyName(body.name)} of entry ${body.entry.index}` : 'a body';
      throw wrong(`publishes without a check: no approved review holds ${what}.`);
    };

    if (isImport(entry, entries[0]?.time ?? 0)) {
      if (['documents.published', 'import.motion'].includes(entry.kind)) found.imports += 1;
      continue;
    }
    const bornPublic = Object.entries(entry.texts).filter(([, commitment]) => {
      const body = ledger.get(commitment);
      return body?.first === 'public' && body.entry.index === entry.index;
    });
    if (entry.kind === 'removal.cut' && bornPublic.length > 0 && approval && approval.removes) {
      for (const [, body] of bornPublic) approval.bodies.add(body);
      found.lateCuts.push(entry.index);
      continue;
    }
    for (const [name] of bornPublic) {
      if (aboutKind(entry.kind).notices?.includes(name)) continue;
      throw wrong(`publishes without a check: its ${bodyName(name)} had no review.`);
    }
    if (bornPublic.length > 0) found.notices += 1;

    if (entry.kind === 'bodies.moved') {
      const { bodies, to, why } = data as Moved;
      if (to === 'public')
        mustBeApproved(
          why === 'reveal' ? bodies.filter((body) => !mayBeRevealed(ledger.get(body))) : bodies,
        );
      for (const body of bodies) hidden[to === 'public' ? 'delete' : 'add'](body);
    } else if (entry.kind === 'bodies.reissued') {
      // A reissue that is not public yet has its review still before it.
      mustBeApproved((data.reissues ?? []).map(({ to }) => to).filter((to) => !hidden.has(to)));
    } else if (!isStep(entry.kind) && (aboutKind(entry.kind).reviewed || 'review' in data)) {
      if (!approval || data.review !== approval.review)
        throw wrong('publishes without a check: it does not follow its review’s approval.');
      const draft = data.draft === undefined ? null : byIndex.get(data.draft);
      if (draft === undefined) throw wrong('puts in force a draft that is not in the log.');
      mustBeApproved(
        Object.values({ ...entry.texts, ...draft?.texts, ...(draft && { '': draft.facts }) }),
      );
    }
  }
  return found;
}
