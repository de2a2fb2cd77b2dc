// Who differs from whom. Only sides are compared: an abstention neither agrees nor dissents.
import type { MemberView } from '@/lib/votes/motion-view';
import { isSide } from '@/lib/votes/position';
import type { Poll } from './polls';

/** As much of a poll as tells who took which side. */
type Sides = Pick<Poll, 'count' | 'positions'> & { motion: { roster: MemberView[] } };

export interface MemberRecord {
  member: MemberView;
  /** Items for which they were on the roster. */
  seated: number;
  sided: number;
  minority: number;
  /** Absent or missing. */
  unheard: number;
}

export interface Pair {
  /** Items on which both took a side. */
  shared: number;
  apart: number;
}

/** Every member's figures, those most often in the minority first. */
export function memberRecords(polls: Sides[]): MemberRecord[] {
  const records = new Map<string, MemberRecord>();
  for (const { motion, count, positions } of polls) {
    const minority = new Set(count.minority);
    for (const member of motion.roster) {
      const [position] = positions.get(member.id) ?? [];
      if (!position) continue;
      const record = records.get(member.id) ?? {
        member,
        seated: 0,
        sided: 0,
        minority: 0,
        unheard: 0,
      };
      records.set(member.id, record);
      record.seated++;
      if (isSide(position)) record.sided++;
      if (minority.has(member.id)) record.minority++;
      if (position === 'absent' || position === 'missing') record.unheard++;
    }
  }
  return [...records.values()].sort((a, b) => b.minority - a.minority);
}

/** Where several options may be picked, two members are apart unless they picked the same ones. */
export function pairOf(polls: Sides[], one: string, other: string): Pair {
  const pair = { shared: 0, apart: 0 };
  for (const { positions } of polls) {
    const [these = [], those = []] = [one, other].map((member) =>
      positions.get(member)?.filter(isSide),
    );
    if (these.length === 0 || those.length === 0) continue;
    pair.shared++;
    if (these.length !== those.length || these.some((side) => !those.includes(side))) pair.apart++;
  }
  return pair;
}

export const shareApart = ({ shared, apart }: Pair) => (shared === 0 ? 0 : apart / shared);

/** At most `most`, evenly spaced. Those who dissent most are often one bloc, and would show no difference. */
export function spread(records: MemberRecord[], most: number): MemberRecord[] {
  if (records.length <= most) return records;
  const step = (records.length - 1) / (most - 1);
  return Array.from({ length: most }, (_, at) => records[Math.round(at * step)] ?? []).flat();
}

export interface DissentMatrix {
  records: MemberRecord[];
  /** `pairs[row][column]`, in the order of `records`. Null on the diagonal. */
  pairs: (Pair | null)[][];
}

export function dissentMatrix(polls: Sides[], records: MemberRecord[]): DissentMatrix {
  const ids = records.map(({ member }) => member.id);
  return {
    records,
    pairs: ids.map((one) => ids.map((other) => (one === other ? null : pairOf(polls, one, other)))),
  };
}

/** One member's whole row of the matrix, the furthest from them first. */
export function differences(polls: Sides[], id: string): (Pair & { member: MemberView })[] {
  return memberRecords(polls)
    .filter(({ member }) => member.id !== id)
    .map(({ member }) => ({ member, ...pairOf(polls, id, member.id) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => shareApart(b) - shareApart(a) || b.apart - a.apart);
}
