import { sessionRecord } from './session-record';
import {
  demonstration,
  miscounted,
  splitBill,
  stopped,
  tiedSlugs,
  type Told,
} from './session-stories';
import type { Scene, Stage } from './stage';

const VOLUNTEERS = ['one', 'two', 'three', 'four', 'five', 'six'].map((n) => `volunteer-${n}`);

const file = (
  { site, cast }: Stage,
  told: Told,
  who: 'participant' | 'neighbour' = 'participant',
) =>
  site.run(
    'sessions.submit',
    { ...told, participant: { account: cast[who].account } },
    cast.reporter,
  );

const filed = (daysAgo: number, told: Told, who?: 'neighbour'): Scene => ({
  daysAgo,
  play: (stage) => file(stage, told, who),
});

/** Each volunteer's first record makes their account, from which they opt in to the statistics. */
async function volunteer({ site, cast }: Stage, ref: string) {
  const { id } = await site.run('sessions.submit', sessionRecord(ref, ref), cast.reporter);
  const { owner } = await site.store.reader.session.findUniqueOrThrow({ where: { id } });
  await site.run('sessions.contribute', { on: true }, { account: owner, version: 0 });
}

/** A busy day. Each pair is a record, and how many like it there were, shared among the volunteers. */
const busy = (daysAgo: number, ...batches: [Told, number][]): Scene => ({
  daysAgo,
  play: ({ site, cast }) =>
    Promise.all(
      batches.flatMap(([told, count]) =>
        Array.from({ length: count }, (_, at) => {
          const participant = { ref: VOLUNTEERS[at % VOLUNTEERS.length] };
          const id = `${told.id}-${daysAgo}-${at}`;
          return site.run('sessions.submit', { ...told, id, participant }, cast.reporter);
        }),
      ),
    ),
});

const agreed = sessionRecord('basket', '');
const argued = splitBill(0);
const debated = { ...argued, startedAt: undefined, finishedAt: undefined, audit: [] };

export const sessionsScenes: Scene[] = [
  {
    daysAgo: 101.3,
    play: (stage) => Promise.all(VOLUNTEERS.map((ref) => volunteer(stage, ref))),
  },
  // More than a month apart, so that each falls in a month of its own, and all have ended.
  busy(67.3, [agreed, 9], [tiedSlugs, 2]),
  busy(34.3, [agreed, 11], [debated, 6], [tiedSlugs, 5]),

  filed(41.3, demonstration),
  {
    daysAgo: 26.3,
    async play(stage) {
      const { id } = await file(stage, {
        ...debated,
        id: 'task-1980',
        title: 'Share out the rent',
      });
      await stage.site.run('sessions.erase', { id }, stage.cast.participant);
    },
  },
  {
    daysAgo: 17.3,
    async play(stage) {
      const { id } = await file(stage, stopped);
      const purpose = 'Reviewing a task that was stopped on safety grounds';
      await stage.site.run('sessions.open', { id, purpose }, stage.cast.authorized);
    },
  },
  filed(12.3, miscounted),
  filed(9.3, agreed, 'neighbour'),
  filed(4.3, tiedSlugs),
  { daysAgo: 2.3, play: (stage) => file(stage, splitBill(stage.site.now())) },
];
