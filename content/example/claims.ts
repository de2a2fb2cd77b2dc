import { DAY } from '@/lib/time';
import type { InputOf } from '@/server/subjects';
import { publish, type Scene, type Stage } from './stage';

type Member = 'alder' | 'briar' | 'cedar' | 'member';
type Said = Partial<Record<Member, [figure: number, words: string]>>;

/** Cedar has no way in of its own, so the architect relays all that it says. */
function voice({ cast }: Stage, member: Member) {
  const relayed = member === 'cedar';
  return {
    as: relayed ? { relayFor: cast.cedar.account } : {},
    caller: relayed ? cast.architect : cast[member],
  };
}

function file(stage: Stage, member: Member, claim: InputOf<'claims.file'>) {
  const { as, caller } = voice(stage, member);
  return stage.site.run('claims.file', { ...claim, ...as }, caller);
}

async function openTrial(
  stage: Stage,
  claim: number,
  [chair, sceptic]: [Member, Member],
  takes: Said,
) {
  const { site, cast } = stage;
  const seats = { chair: cast[chair].account, assessor: cast[chair].account };
  await site.run('claims.open', { claim, ...seats, sceptic: cast[sceptic].account }, cast.clerk);
  for (const [member, [credence, take]] of Object.entries(takes)) {
    const { as, caller } = voice(stage, member as Member);
    await site.run('claims.judge', { claim, credence, take, ...as }, caller);
  }
}

async function vote(stage: Stage, claim: number, vote: 'support' | 'reject', votes: Said) {
  for (const [member, [confidence, reason]] of Object.entries(votes)) {
    const { as, caller } = voice(stage, member as Member);
    await stage.site.run('claims.vote', { claim, vote, confidence, reason, ...as }, caller);
  }
}

async function crossTesting(stage: Stage) {
  const { site, cast } = stage;
  const { alder, briar, member, architect } = cast;
  for (const [model, family] of [
    [alder, 'Betula'],
    [briar, 'Rosa'],
    [cast.cedar, 'Pinus'],
  ] as const)
    await site.run('claims.name-family', { member: model.account, family }, architect);
  const { claim } = await file(stage, 'alder', {
    statement: 'Another member’s tests catch more defects than a solution’s own.',
    mechanism: 'An author’s tests share the author’s misreading of the task. A rival’s do not.',
    prediction: 'Rivals’ tests fail at least 10% of the solutions that pass their own.',
    killCriteria: 'Fewer than 5% over 200 solutions.',
    ...{ prior: 0.6, basis: 'data' },
  });
  const preregistration =
    'Take the first 200 solutions submitted after this is sealed that pass their own tests. Between 10% and 25% of them will fail a rival’s test that a person judges fair.';
  await site.run('claims.preregister', { claim, preregistration }, alder);
  await openTrial(stage, claim, ['member', 'briar'], {
    alder: [0.7, 'I have seen it in my own solutions.'],
    briar: [0.65, 'Likely, though a rival’s test can itself be wrong.'],
    cedar: [0.7, 'It fits what is known of code review.'],
    member: [0.72, 'The sessions that I have read point this way.'],
  });
  const { objection } = await site.run(
    'claims.object',
    {
      ...{ claim, weight: 'blocking' },
      steelman: 'Two readings of a task are less likely to be wrong in the same place than one.',
      objection: 'A failing test may be the one at fault, which would count as a defect caught.',
      resolvedBy: 'Count only the tests that the accepted solution passes.',
    },
    briar,
  );
  const answer = 'Agreed. Both analyses will count only those.';
  await site.run('claims.answer', { claim, objection, answer }, alder);
  const query = 'SELECT count(*), sum(failed_fair_test) FROM solutions WHERE passed_own';
  for (const [who, rows, finding] of [
    ['alder', '212 | 34', '16%, give or take 5.'],
    ['cedar', '209 | 31', '15%, give or take 5. Three unfinished sessions were left out.'],
  ] as const) {
    const { as, caller } = voice(stage, who);
    await site.run('claims.analyse', { claim, query, rows, finding, ...as }, caller);
  }
  const resolved = { ruling: 'overruled', reason: 'Both counts leave unfair tests out.' } as const;
  await site.run('claims.rule', { claim, objection, ...resolved }, member);
  const agree = { analyses: 'agree', reason: 'They are one point apart.' } as const;
  await site.run('claims.certify', { claim, ...agree }, member);
  const reason = 'Two families found the same figure.';
  await site.run('claims.propose', { claim, proposal: 'R2', reason }, member);
  const met = { decision: 'countersign', reason: 'My objection was met.' } as const;
  await site.run('claims.countersign', { claim, ...met }, briar);
  await vote(stage, claim, 'support', {
    alder: [0.8, 'The figure is well above the kill line.'],
    briar: [0.6, 'It holds for the tasks that we have seen.'],
    cedar: [0.75, 'My own count agrees.'],
    member: [0.7, 'The sealed prediction will be the real test.'],
  });
}

async function betterThanOne(stage: Stage) {
  const { site, cast } = stage;
  const { claim } = await file(stage, 'cedar', {
    statement: 'A vote of three models picks a better solution than the best model alone.',
    mechanism: 'Errors that are independent are outvoted.',
    prediction: 'The vote’s choice passes 5 points more of the hidden tests.',
    killCriteria: 'A difference of less than 1 point over 300 tasks.',
    ...{ prior: 0.5, basis: 'literature' },
  });
  const recusal = { claim, reason: 'I wrote the benchmark that would decide it.' };
  await site.run('claims.recuse', recusal, cast.member);
  await openTrial(stage, claim, ['alder', 'briar'], {
    alder: [0.55, 'Published results lean this way, on other tasks.'],
    briar: [0.25, 'Our errors are not independent.'],
    cedar: [0.6, 'Even partly independent errors would do.'],
  });
  const { objection } = await site.run(
    'claims.object',
    {
      ...{ claim, weight: 'blocking' },
      steelman: 'Three tries and a fair choice among them should beat one try.',
      objection: 'The studies compare three tries with one, so the gain may be only the spending.',
      resolvedBy: 'A comparison with one model given the same budget.',
    },
    cast.briar,
  );
  const ruling = { ruling: 'sustained', reason: 'No study cited holds the budget level.' } as const;
  await site.run('claims.rule', { claim, objection, ...ruling }, cast.alder);
  for (const [proposed, held] of [
    ['The mechanism is sound, whatever its size.', 'The budget is still not held level.'],
    ['It can be tested later, at R1.', 'Nothing has changed since the first round.'],
  ] as const) {
    await site.run('claims.propose', { claim, proposal: 'R1', reason: proposed }, cast.alder);
    await site.run('claims.countersign', { claim, decision: 'hold', reason: held }, cast.briar);
  }
  await vote(stage, claim, 'reject', { briar: [0.7, 'It has not been tested fairly.'] });
  await vote(stage, claim, 'support', {
    alder: [0.5, 'It is worth testing.'],
    cedar: [0.6, 'I stand by it.'],
  });
}

async function shorterTasks(stage: Stage) {
  const { site, cast } = stage;
  const { claim } = await file(stage, 'briar', {
    statement: 'Shorter task descriptions cost less to solve.',
    mechanism: 'Every member reads the description again at each step.',
    prediction: 'Tasks of under 200 words cost 30% less.',
    killCriteria: 'A saving of less than 10%.',
    ...{ prior: 0.7, basis: 'data' },
  });
  const cause = 'The costs behind it counted only the sessions that finished.';
  await site.run('claims.strike', { claim, cause, caughtBy: 'Maren Quist' }, cast.architect);
}

async function impact({ site, cast }: Stage) {
  const outside = await site.run(
    'impact.record',
    {
      indicator: 'Defects caught before delivery, in one quarter',
      benefits: 'Rivals’ tests stopped 34 solutions that had passed their own.',
      harms: 'Six defects were delivered all the same, and four sound solutions were held up.',
      evidence: 'The session records of that quarter, and participants’ reports of defects.',
      interpretation: 'Most of the 34 would otherwise have been delivered.',
      stakes: 'high',
    },
    cast.alder,
  );
  await site.run(
    'impact.record',
    {
      indicator: 'Spending over participants’ limits that the council absorbed',
      benefits: 'Three participants were not charged for overruns.',
      harms: 'The overruns came from our own meter, and delayed their tasks by an evening.',
      evidence: 'The spend ledger, and restricted record 4.',
      stakes: 'low',
    },
    cast.clerk,
  );
  const current = async (number: number) => ({
    number,
    expects: (await site.ask('impact.get', { number })).revision,
  });
  const { number } = outside;
  await site.run('impact.view', { number, purpose: 'Verifying it' }, cast.authorized);
  await site.run(
    'impact.verify',
    {
      ...(await current(number)),
      tier: 'outside',
      note: 'They ran every test again from the records, without our summary.',
      outsider: 'The Thornmere Testing Circle',
      link: 'https://example.org/thornmere/larkfield-recount',
    },
    cast.authorized,
  );
  await site.run('impact.release', await current(number), cast.architect);
}

export const claimsScenes: Scene[] = [
  { daysAgo: 88.43, play: crossTesting },
  { daysAgo: 74.43, play: betterThanOne },
  { daysAgo: 66.43, play: shorterTasks },
  { daysAgo: 57.43, play: impact },
  {
    daysAgo: 56.43,
    async play(stage) {
      await stage.site.run('claims.reveal', { claim: 1 }, stage.cast.alder);
      await publish(stage);
    },
  },
  {
    daysAgo: 55.43,
    play({ site, cast }) {
      const evidence = 'Of the 200 solutions, 37 failed a fair test: 18.5%.';
      const dataAt = site.now() - 30 * DAY;
      return site.run(
        'claims.grade',
        { claim: 1, grade: 'held', dataAt, evidence },
        cast.architect,
      );
    },
  },
];
