// Motions are too many to read again after every change, so the log says which ones to read.
import { setImmediate } from 'node:timers/promises';
import { textOr } from '@/lib/bodies/text';
import { grouped } from '@/lib/grouped';
import type { Commitment } from '@/lib/log/entry';
import type { SearchIndex } from '@/lib/search/search';
import { motionPath } from '@/lib/vote-reports/paths';
import type { Series } from '@/lib/votes/motion-view';
import { motionName } from '@/lib/votes/words';
import type { Context } from '../runner/context';
import { chunks } from '../store/chunks';
import { idsOf, rowsWith } from '../store/select';
import { lastImport } from '../vote-import/last-import';
import { wordsOf } from './words';

const AT_ONCE = 100;

const SHORT = 5;
const shortened = (body: Commitment) => body.slice(0, SHORT);

/** The bodies that entries from `since` on moved, erased or reissued, or null if that is not known. */
async function changedBodies({ db, bodies }: Context, since: number): Promise<Commitment[] | null> {
  const changed = (await lastImport(db)) < since && (await bodies.changedSince(since));
  if (!changed) return null;
  // A motion goes on naming a text as it was before any reissue.
  const reissues = await rowsWith(db, 'Reissue', 'toBody', changed);
  return [...changed, ...reissues.map(({ rootBody }) => rootBody)];
}

/** Keeps the motions in an index up to date. Each is a group of its own there. */
export class IndexedMotions {
  /** The size of the log when they were last read. */
  private since = 0;
  /** By serial, how the names of each motion's texts begin. Whole names would take megabytes. */
  private readonly texts = new Map<number, string>();

  constructor(private readonly index: SearchIndex) {}

  async catchUp(context: Context, size: number): Promise<void> {
    const changed = this.since > 0 ? await changedBodies(context, this.since) : null;
    const revised = await context.db.motion.findMany({
      where: changed ? { revision: { gte: this.since } } : {},
      select: { serial: true },
    });
    const serials = new Set([
      ...revised.map(({ serial }) => serial),
      ...this.holding(changed ?? []),
    ]);
    for (const part of chunks(
      [...serials].sort((a, b) => a - b),
      AT_ONCE,
    )) {
      for (const { serial, item, bodies } of await readMotions(context, part)) {
        this.texts.set(serial, bodies.map(shortened).join(''));
        this.index.hold([item], serial);
      }
      // SQLite's driver never yields by itself, which would stop the site meanwhile.
      await setImmediate();
    }
    this.since = size;
  }

  /** The motions that have any of these texts, and seldom another. */
  private *holding(bodies: Commitment[]): Generator<number> {
    const wanted = new Set(bodies.map(shortened));
    for (const [serial, texts] of wanted.size > 0 ? this.texts : [])
      for (let at = 0; at < texts.length; at += SHORT)
        if (wanted.has(texts.slice(at, at + SHORT))) yield serial;
  }
}

/** Straight from the rows: counting the votes would not change what is found. */
async function readMotions({ db, bodies }: Context, serials: number[]) {
  const rows = await rowsWith(db, 'Motion', 'serial', serials);
  const rounds = await rowsWith(db, 'Round', 'motionId', idsOf(rows), {
    columns: ['id', 'motionId', 'state'],
  });
  const closed = rounds.filter(({ state }) => state === 'closed');
  const motionOf = new Map(closed.map(({ id, motionId }) => [id, motionId]));
  const ballots = await rowsWith(db, 'Ballot', 'roundId', motionOf.keys(), {
    columns: ['textBody', 'conditionsBody', 'roundId', 'entry'],
    orderBy: 'sequence',
  });
  ballots.sort((a, b) => a.entry - b.entry);
  const ballotsOf = grouped(ballots, ({ roundId }) => motionOf.get(roundId));
  const proseOf = (row: (typeof rows)[number]) => [
    ...[row.textBody, row.resolutionBody, row.argumentBody, row.decisionBody],
    ...ballotsOf(row.id).flatMap(({ textBody, conditionsBody }) => [textBody, conditionsBody]),
  ];
  const bodiesOf = (row: (typeof rows)[number]) => [row.labelBody, row.titleBody, ...proseOf(row)];
  const text = await bodies.public.texts(rows.flatMap(bodiesOf));
  return rows.map((row) => {
    const { id, number, serial } = row;
    const motion = { id, number, series: row.series as Series, label: text(row.labelBody) };
    const item = {
      href: motionPath(motion),
      source: 'Votes',
      label: motionName(motion),
      title: textOr(text(row.titleBody), ''),
      text: wordsOf(proseOf(row).map(text)),
    };
    return { serial, item, bodies: bodiesOf(row).flatMap((body) => body ?? []) };
  });
}

export const motionTexts = async (context: Context, serials: number[]) =>
  new Map((await readMotions(context, serials)).map(({ serial, item }) => [serial, item.text]));
