import { refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';
import type { Asking } from './asking';
import { BallotReader, DECISIONS } from './ballots';
import { cellsByItem } from './cells';
import { layoutOf } from './columns';
import { fold, quoted, remembering } from './fold';
import { readMotionName } from './motion-name';
import {
  fullName,
  type ImportedBallot,
  type ImportedDecision,
  type ImportedMotion,
  type Outcome,
} from './preview';
import type { Table } from './table';

/** One item of a table, with the names that the table itself gives it. */
export interface TableItem {
  motion: string;
  item: string;
  date: string | null;
  ballots: ImportedBallot[];
  decision: ImportedDecision | null;
}

/** Null for a table that holds no votes, or whose columns are still in question. */
export function readTable(
  table: Table,
  asking: Asking,
  mostBallots = Infinity,
): TableItem[] | null {
  const architect = fold(asking.told('architect') ?? 'architect');
  const isArchitect = remembering(
    (name) => fold(name).replace(/^the /, '') === architect.replace(/^the /, ''),
  );
  const header = table.header.cells.map(fold).join();
  const [first = ''] = table.header.cells;
  const rows = table.rows.filter(
    ({ cells }) => cells.some(Boolean) && (cells[0] !== first || cells.map(fold).join() !== header),
  );
  const layout = layoutOf({ ...table, rows }, asking, isArchitect);
  if (!layout) return null;
  const size = rows.length * layout.votes.length;
  if (size > mostBallots) {
    const reason = `The table has ${counted(size, 'ballot')}, past the limit of ${mostBallots.toLocaleString('en')} for one import.`;
    throw refuse('limit.ballots', reason, 'Split it into several files.', { status: 413 });
  }
  const items = cellsByItem({ ...table, rows }, layout, asking);
  const reader = new BallotReader(layout, asking, items);
  return items.map(({ cells, ...names }) => ({
    ...names,
    ballots: reader.ballots(cells.filter(({ member }) => !isArchitect(member))),
    decision: reader.decision(cells.filter(({ member }) => isArchitect(member))),
  }));
}

export interface PlacedItem extends TableItem {
  passage: ImportedMotion['passage'];
  untitled: boolean;
}

/** Puts the items of one motion together. Two that nothing tells apart are numbered. */
export function motionsOf(items: PlacedItem[], asking: Asking): ImportedMotion[] {
  const motions = new Map<string, ImportedMotion>();
  const times = new Map<string, number>();
  const divided = new Set<ImportedMotion>();
  for (const { motion: name, item, date, ballots, decision, passage, untitled } of items) {
    const named = readMotionName(name);
    const whole = `${fold(fullName(named))}\n${date}`;
    const part = `${whole}\n${fold(item)}`;
    const time = (times.get(part) ?? 0) + 1;
    times.set(part, time);
    const title = time === 1 ? item : item ? `${item} (${time})` : `Vote ${time}`;

    const motion = motions.get(whole) ?? {
      ...named,
      untitled,
      date,
      passage,
      items: [],
      decision: null,
    };
    motions.set(whole, motion);
    motion.items.push({ title: title || null, ballots });
    if (!decision) continue;
    // The architect's last word on a motion is the decision; the earlier ones are kept with it.
    const words = [motion.decision?.words, decision.words].filter(Boolean).join('\n');
    const settled =
      decision.outcome === 'undecided' && motion.decision ? motion.decision : decision;
    const outcomes = [motion.decision?.outcome, decision.outcome];
    if (outcomes.includes('ratified') && outcomes.includes('declined')) divided.add(motion);
    motion.decision = { ...settled, words };
  }
  for (const motion of divided) {
    const name = fullName(motion);
    const question = `decision:${[fold(name), motion.date].filter(Boolean).join(' ')}`;
    const text = `The architect ratified one item of ${quoted(name)} and declined another. What became of the motion?`;
    const outcome = asking.ask<Outcome>(question, text, DECISIONS);
    motion.decision = { words: motion.decision?.words ?? '', question, outcome };
  }
  return [...motions.values()];
}
