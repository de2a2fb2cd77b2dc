import { OVERALL, type Degree } from '@/lib/status/entry';
import type { InputOf } from '@/server/subjects';
import { clauseId } from './clause';
import { publish, type Scene, type Stage } from './stage';
import { openMotion, VOTERS } from './votes-holding';

async function overall({ site, cast }: Stage, title: string, note: string) {
  const drafts = await site.ask('status.drafts', {}, cast.clerk);
  const expects = drafts.find(({ id }) => id === OVERALL)?.revision;
  await site.run('status.draft-overall', { title, note, expects }, cast.clerk);
}

async function articles(
  stage: Stage,
  numbers: number[],
  built: Degree,
  enforced: Degree,
  note?: string,
) {
  const clauses = await Promise.all(numbers.map((number) => clauseId(stage, `Article ${number}`)));
  await stage.site.run(
    'status.draft-clauses',
    { clauses, agreed: 'yes', built, enforced, note },
    stage.cast.clerk,
  );
}

async function overturnGate(stage: Stage) {
  const { site, cast } = stage;
  const { gates } = await site.ask('status.board', {});
  const { challenges } = await site.ask('status.history', { number: gates[1]?.number ?? 0 });
  const motion = await openMotion(stage, 'member', {
    kind: 'product',
    title: 'The catalogue gate is not met',
    text: 'The status entry that calls the catalogue gate met is overturned.',
  });
  const { steward: stewardId, roster } = (await motion.state()).motion;
  const account = roster.find(({ id }) => id === stewardId)?.account;
  const steward = VOTERS.find((voter) => cast[voter].account === account) ?? 'cedar';
  await motion.argue(steward, 'The cold store holds few packets, and none that we lend.');
  for (const voter of VOTERS.filter((one) => one !== steward)) {
    await motion.cast(voter, ['approve'], 'The gate says every drawer.');
  }
  await motion.cast(steward, ['reject'], 'A note would have been enough.', {
    judgement: 'partly-answered',
  });
  const settled = { challenge: challenges[0]?.id ?? '', motion: motion.id };
  await site.run('status.settle', { ...settled, verdict: 'overturned' }, cast.architect);
}

const GATES: InputOf<'status.draft-gate'>[] = [
  { title: 'No borrower’s details reach a public page', tier: 'tested', met: true, hard: true },
  {
    title: 'The catalogue agrees with the drawers',
    tier: 'empirically-verified',
    met: true,
    note: 'Every drawer was counted against it in two seasons.',
  },
  {
    title: 'Sowing advice holds outside our own valley',
    tier: 'experimentally-observed',
    note: 'One trial bed on the coast so far.',
  },
  { title: 'A qualified person has read the lending terms', tier: 'not-verified', hard: true },
];

export const statusScenes: Scene[] = [
  {
    daysAgo: 186.4,
    async play(stage) {
      await overall(stage, 'Setting up', 'The rules are adopted. No seed is lent yet.');
      await articles(stage, [2, 9, 10, 13, 14], 'yes', 'yes');
      await articles(stage, [16], 'yes', 'yes', 'Every text is scanned before it is stored.');
      await articles(
        stage,
        [4],
        'partly',
        'partly',
        'A motion must name its kind of question, but nothing checks that it names the right one.',
      );
      await articles(
        stage,
        [20],
        'no',
        'no',
        'Conflicts between documents are found by reading them.',
      );
      for (const gate of GATES) await stage.site.run('status.draft-gate', gate, stage.cast.clerk);
      await publish(stage);
    },
  },
  {
    daysAgo: 4.4,
    async play(stage) {
      const status = await clauseId(stage, 'Article 16');
      const reason =
        'The scan knows keys by their shape. A password made of ordinary words would pass it, so this is only partly enforced.';
      await stage.site.run('status.challenge', { status, reason }, stage.cast.cedar);
      const { gates } = await stage.site.ask('status.board', {});
      const uncounted = {
        status: gates[1]?.id ?? '',
        reason: 'The drawers in the cold store were left out of both counts.',
      };
      await stage.site.run('status.challenge', uncounted, stage.cast.member);
    },
  },
  {
    daysAgo: 2.1,
    async play(stage) {
      await overall(
        stage,
        'In trial',
        'Seed is lent to our own members. Other libraries can use the catalogue once every gate is met.',
      );
      await publish(stage);
    },
  },
  { daysAgo: 0.9, play: overturnGate },
];
