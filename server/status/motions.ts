// The votes that settle challenges.
import type { NavLink } from '@/lib/frame';
import { motionPath } from '@/lib/vote-reports/paths';
import type { Series } from '@/lib/votes/motion-view';
import { numberedName } from '@/lib/votes/words';
import type { Context } from '../runner/context';

/** Motions opened since a time, on which ballots were cast and the vote has closed, newest first. */
export async function votedSince({ db }: Context, time: number): Promise<string[]> {
  const motions = await db.motion.findMany({
    where: {
      origin: 'held',
      openedAt: { gte: time },
      state: { in: ['closed', 'ratified', 'declined'] },
      rounds: { some: { ballots: { some: {} } } },
    },
    orderBy: { serial: 'desc' },
    select: { id: true },
  });
  return motions.map(({ id }) => id);
}

export async function motionLinks({ db }: Context, ids: string[]): Promise<Map<string, NavLink>> {
  const motions = await db.motion.findMany({
    where: { id: { in: ids } },
    orderBy: { serial: 'desc' },
  });
  return new Map(
    motions.map(({ id, series, number }) => {
      const motion = { id, number, series: series as Series };
      return [id, { label: numberedName(motion), href: motionPath(motion) }];
    }),
  );
}
