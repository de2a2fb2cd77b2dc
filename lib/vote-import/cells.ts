// Lays a table of any shape out as one list of cells for each item.
import { groupsBy } from '@/lib/grouped';
import type { Asking } from './asking';
import { isNumber, readCell } from './cell-words';
import type { Column, Layout } from './columns';
import { dateReader } from './dates';
import { fold, oneLine, quoted, remembering } from './fold';
import { isSummary } from './headings';
import { cellOf, unreadable, type Row, type Table } from './table';

export interface Cell {
  member: string;
  row: Row;
  column: number;
  /** What it is a vote on, for a question about it. */
  about: string;
}

export interface CellsOfItem {
  /** Empty where the table does not name it: it is then the table's own. */
  motion: string;
  item: string;
  date: string | null;
  cells: Cell[];
}

export const joined = (row: Row, columns: Column[], between: string) =>
  oneLine(
    columns
      .map(({ index }) => cellOf(row, index))
      .filter(Boolean)
      .join(between),
  );

const isRemark = (label: string) => /^[#*]|: |:$|\.$/.test(label) || label.split(' ', 9).length > 8;

/** The rows that hold ballots: not sums, remarks or the header again. */
function ballotRows({ rows }: Table, layout: Layout, asking: Asking): Row[] {
  const ofMembers = layout.member.length > 0;
  return rows.filter((row) => {
    const label = joined(row, ofMembers ? layout.member : layout.motion, ' ');
    const votes = layout.votes.map(({ index }) => cellOf(row, index)).filter(Boolean);
    const remark = votes.length === 0 && (!label || !ofMembers || isRemark(label));
    const sums =
      isSummary(row.cells.find(Boolean) ?? '') && (!label || isSummary(label) || isNumber(label));
    if (remark || sums || (!label && votes.every(isNumber) && !votes.every(readCell))) {
      asking.warn(
        `Line ${row.line} holds no ballot and was left out: ${quoted(row.cells.join(' '))}.`,
      );
      return false;
    }
    if (label) return true;
    throw unreadable(
      `Line ${row.line} has a vote but names no ${ofMembers ? 'member' : 'motion'}.`,
      'Add the name, or delete the line.',
    );
  });
}

/** A merged cell is saved as one full cell with blank ones below it. */
function motionNamer(layout: Layout, asking: Asking): (row: Row) => string {
  let above = '';
  return (row) => {
    const name = joined(row, layout.motion, '. ');
    if (name || layout.motion.length === 0) return (above = name);
    const text = `Line ${row.line} names no motion. Which do such lines belong to?`;
    const choices = { above: 'The motion named last above them', own: 'A motion of their own' };
    return asking.ask('unnamed', text, choices) === 'above' ? above : '';
  };
}

/** Dates may be those of sittings or of single ballots. They tell votes apart only if names recur. */
function byDate(rows: Row[], dateOf: (row: Row) => string | null, memberOf: (row: Row) => string) {
  const names = new Set(rows.map(memberOf));
  const sittings = [...groupsBy(rows, (row) => dateOf(row) ?? '').values()];
  return (names.size * 3 <= rows.length * 2 ? sittings : [rows]).map((some) => ({
    rows: some,
    date: some.map(dateOf).reduce((last, date) => ((date ?? '') > (last ?? '') ? date : last)),
  }));
}

export function cellsByItem(table: Table, layout: Layout, asking: Asking): CellsOfItem[] {
  const rows = ballotRows(table, layout, asking);
  const dates = rows.map((row) => cellOf(row, layout.date[0]?.index));
  const readDate = remembering(dateReader(dates, asking));
  const dateOf = (row: Row) => readDate(cellOf(row, layout.date[0]?.index));
  const motionOf = motionNamer(layout, asking);
  const itemOf = (row: Row) => joined(row, layout.item, '. ');

  if (layout.member.length === 0) {
    const members = layout.votes.map(({ name, index }) => ({
      member: oneLine(name),
      column: index,
    }));
    return rows.map((row) => {
      const motion = motionOf(row);
      const cells = members.map(({ member, column }) => ({ member, row, column, about: motion }));
      return { motion, item: itemOf(row), date: dateOf(row), cells };
    });
  }

  const names = new Map(rows.map((row) => [row, joined(row, layout.member, ' ')]));
  const memberOf = (row: Row) => names.get(row) ?? '';
  const folded = remembering(fold);
  const placed = rows.map((row) => ({ row, motion: motionOf(row), item: itemOf(row) }));
  const groups = groupsBy(placed, ({ motion, item }) => `${folded(motion)}\n${folded(item)}`);
  return [...groups.values()].flatMap((group) => {
    const [{ motion, item }] = group;
    const sittings = byDate(
      group.map(({ row }) => row),
      dateOf,
      memberOf,
    );
    return sittings.flatMap(({ rows: some, date }) =>
      layout.votes.map(({ name, heading, index }) => {
        const own = heading === 'vote' && layout.votes.length === 1 ? '' : oneLine(name);
        return {
          date,
          motion: motion || own,
          item: motion ? [item, own].filter(Boolean).join(': ') : item,
          cells: some.map((row) => ({
            member: memberOf(row),
            row,
            column: index,
            about: motion || own || table.title,
          })),
        };
      }),
    );
  });
}
