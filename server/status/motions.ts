// The votes that settle challenges.

import type { NavLink } from '@/lib/frame';
import type { Context } from '../runner/context';
import type { Where } from '../votes/load';
import { motionOutcomes } from '../votes/outcomes';

/** Motions opened here since a time, on which ballots were cast and the vote has closed. */
export const votedSince = (time: number): Where => ({
  origin: 'held',
  openedAt: { gte: time },
  state: { in: ['closed', 'ratified', 'declined'] },
  rounds: { some: { ballots: { some: {} } } },
});

const MOST = 200;

/** The newest of these motions, by id. */
export async function motionLinks(context: Context, where: Where): Promise<Map<string, NavLink>> {
  const motions = await motionOutcomes(context, where, { take: MOST });
  return new Map(
    motions.map(({ id, name, title, path }) => {
      const label = title.state === 'shown' ? `${name}: ${title.text}` : name;
      return [id, { label, href: path }];
    }),
  );
}
