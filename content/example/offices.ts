// These scenes publish nothing themselves: their words go out with the Council's next review.
import { DAY } from '@/lib/time';
import type { Cast } from './cast';
import type { Scene, Stage } from './stage';

const KEEPER = '1';

const desk = ({ site, cast }: Stage, office: string) =>
  site.ask('offices.desk', { office }, cast.architect);

const seat = (daysAgo: number, office: string, who: keyof Cast, termDays?: number): Scene => ({
  daysAgo,
  async play(stage) {
    const { site, cast } = stage;
    const holder = cast[who].account;
    const { id } = await site.run('offices.offer', { office, holder, termDays }, cast.architect);
    const { revision } = await desk(stage, office);
    await site.run('offices.claim', { offer: id, expects: revision }, cast[who]);
  },
});

const handOff = (daysAgo: number, office: string, who: keyof Cast, handoff: string): Scene => ({
  daysAgo,
  async play({ site, cast }) {
    const [{ tenure = 0 } = {}] = (await site.ask('offices.tenures', { office })).items;
    await site.run('offices.release', { office, tenure, handoff }, cast[who]);
  },
});

const decide = (daysAgo: number, who: keyof Cast, decision: string, dispute?: string[]): Scene => ({
  daysAgo,
  async play({ site, cast }) {
    const logged = await site.run('offices.decide', { office: KEEPER, decision }, cast[who]);
    const [note, answer] = dispute ?? [];
    const verdict = note ? 'disputed' : 'accurate';
    await site.run('offices.verify', { ...logged, verdict, note }, cast.verifier);
    if (answer) await site.run('offices.answer', { ...logged, answer }, cast.architect);
  },
});

async function stageAt({ site, cast }: Stage, stage: number) {
  return { stage, expects: (await site.ask('handover.get', { stage }, cast.architect)).revision };
}

const keeperScenes: Scene[] = [
  {
    daysAgo: 188.37,
    play: ({ site, cast }) =>
      site.run(
        'offices.define',
        {
          title: 'Keeper of the test suite',
          powers:
            'Decides which tests join the shared suite, and sets a flaky one aside for up to a week. Deleting a test, or anything that costs money, goes to the architect.',
          termDays: 182,
        },
        cast.architect,
      ),
  },
  seat(187.37, KEEPER, 'cedar', 60),
  decide(175.37, 'cedar', 'The two timing tests are set aside for a week: they fail under load.'),
  handOff(
    139.37,
    KEEPER,
    'cedar',
    'The suite has 412 tests and none is set aside. Unresolved: the timing tests pass now, and I never found out why they failed.',
  ),
  seat(136.37, KEEPER, 'briar'),
  decide(
    92.37,
    'briar',
    'The old import tests are deleted, since their format is no longer read.',
    [
      'The entry is accurate, but deleting a test is for the architect to decide.',
      'The verifier is right. I have looked at the tests, and agree that they go.',
    ],
  ),
  seat(121.37, 'verifier', 'cedar', 21),
  handOff(99.37, 'verifier', 'cedar', 'I stood by while Maren was away. No finding is open.'),
];

const firstStage: Scene[] = [
  {
    daysAgo: 110.37,
    play: ({ site, cast }) =>
      site.run(
        'handover.draft',
        {
          title: 'A member drafts the errata',
          criteria: 'Ten reviews in a row have passed without a finding against an erratum.',
          transferred: 'Cedar drafts errata without the clerk, and may lease that to a helper.',
          retained: 'The review of every erratum, and all authority not named here.',
          reversal: 'The architect reverses it if a draft repeats an erratum or invents one.',
          ...{ ballots: 5, days: 30 },
        },
        cast.clerk,
      ),
  },
  {
    daysAgo: 98.37,
    async play(stage) {
      const { site, cast } = stage;
      await site.run('handover.begin', await stageAt(stage, 1), cast.architect);
      const scopes = ['errata:write' as const];
      const { grant } = await site.run(
        'grants.issue',
        {
          ...{ holder: cast.cedar.account, scopes, until: site.now() + 30 * DAY, uses: 10 },
          ...{ leasable: true, stage: 1, purpose: 'To draft errata during the trial of stage 1.' },
        },
        cast.architect,
      );
      await site.run(
        'grants.lease',
        {
          ...{ grant, holder: cast.reporter.account, scopes, until: site.now() + 7 * DAY, uses: 3 },
          purpose: 'To draft what the nightly check of references finds.',
        },
        cast.cedar,
      );
    },
  },
  {
    daysAgo: 96.37,
    async play({ site, cast }) {
      const { id } = await site.run(
        'errata.draft',
        {
          ...{ state: 'reported', wrong: 'The Council', right: 'The council' },
          ...{ cause: 'A capital letter.', caughtBy: 'The nightly check' },
        },
        cast.reporter,
      );
      const { items } = await site.ask('review.desk', {}, cast.clerk);
      const candidate = items.find(({ target }) => target === id)?.id ?? '';
      await site.run('review.discard', { candidate }, cast.clerk);
    },
  },
  {
    daysAgo: 95.37,
    async play(stage) {
      const reason = 'The nightly check drafted an erratum where there was no error.';
      const input = { ...(await stageAt(stage, 1)), reason };
      await stage.site.run('handover.reverse', input, stage.cast.architect);
    },
  },
  {
    daysAgo: 94.37,
    async play({ site, cast }) {
      const evidence = 'The nightly job is off the schedule, and did not run last night.';
      for (const grant of [1, 2])
        await site.run('grants.confirm-stopped', { grant, evidence }, cast.verifier);
    },
  },
];

const secondStage: Scene[] = [
  {
    daysAgo: 66.37,
    play: ({ site, cast }) =>
      site.run(
        'handover.draft',
        {
          title: 'A member calls the Health Index',
          criteria: 'The architect has opened a round, and every member answered it.',
          transferred: 'Cedar opens rounds of the Member Health Index.',
          retained: 'The weights, closing a round early, and the power to stop anything.',
          reversal: 'The architect reverses it at any member’s request.',
          ...{ ballots: 20, days: 90 },
        },
        cast.clerk,
      ),
  },
  {
    daysAgo: 58.37,
    async play(stage) {
      const { site, cast } = stage;
      await site.run('handover.begin', await stageAt(stage, 2), cast.architect);
      await site.run(
        'grants.issue',
        {
          ...{ holder: cast.cedar.account, scopes: ['health:write'], stage: 2 },
          ...{
            until: site.now() + 90 * DAY,
            purpose: 'To open rounds during the trial of stage 2.',
          },
        },
        cast.architect,
      );
      await site.run('successors.name', { holder: cast.authorized.account }, cast.architect);
    },
  },
];

export const officesScenes: Scene[] = [...keeperScenes, ...firstStage, ...secondStage];
