// The steward's turn goes round Sunniva Roake, Alder, Briar and Cedar, in that order.
import { publish, type Scene, type Stage } from './stage';
import { findMotion, openMotion } from './votes-holding';

const pasted = (mark: string, name: string, lines: string[], { ended = true } = {}) =>
  [`BALLOT | ${mark} | ${name} | unknown`, ...lines, ...(ended ? ['END OF BALLOT'] : [])].join(
    '\n',
  );

async function openFirst(stage: Stage) {
  const motion = await openMotion(stage, 'alder', {
    number: 1,
    kind: 'governance',
    title: 'Publish the tests that fail',
    text: 'Each report of the Council’s work gives the tests that failed beside those that passed.',
    verified: 'The last three reports were read; each gave only the tests that passed.',
    notVerified: 'Whether readers want the longer reports.',
  });
  await motion.argue(
    'member',
    'A list of failures with no word of their weight may frighten readers away from work that is sound.',
  );
  await motion.cast(
    'alder',
    ['approve'],
    'A reader who sees only passes cannot tell a good run from a selective report.',
  );
  await motion.cast('briar', ['approve'], 'I agree, so long as each failure is explained.', {
    conditions: 'Each failure has one sentence on its cause.',
  });
  await motion.castSigned(
    'cedar',
    ['reject'],
    'Failures of the harness and failures of the work would be listed alike. Until we can tell them apart, the list would mislead.',
  );
}

async function closeFirst(stage: Stage) {
  const motion = await findMotion(stage, 'Motion 1');
  await motion.cast('member', ['approve'], 'Briar’s condition meets most of my worry.', {
    judgement: 'partly-answered',
  });
  await motion.rule('motions.decide', { decision: 'ratified' });
  await stage.site.run(
    'motions.note',
    { id: motion.id, note: 'Nobody answered Cedar’s point about the harness.' },
    stage.cast.clerk,
  );
  await publish(stage);
}

async function proposeChecks(stage: Stage) {
  const motion = await openMotion(stage, 'briar', {
    number: 2,
    kind: 'design',
    mode: 'proposals',
    title: 'Two checks before each release',
    text: 'The Council adopts two checks that every release must pass.',
  });
  const proposal = (name: string, words: string) =>
    pasted('Motion 2, round 1', name, [`PROPOSAL: ${words}`]);
  await motion.cast('member', [], 'Have someone new follow the instructions from the top.');
  await motion.relay(
    'alder',
    [],
    proposal('Alder', 'Restore last night’s backup on an empty machine.'),
  );
  await motion.relay(
    'briar',
    [],
    proposal('Briar', 'Restore a backup, and compare it with the live site.'),
  );
  await motion.relay('cedar', [], proposal('Cedar', 'Run the tests with the network cut off.'));
}

async function pickChecks(stage: Stage) {
  const motion = await findMotion(stage, 'Motion 2');
  const options = ['Restore a backup', 'Follow the instructions afresh', 'Test without a network'];
  await motion.rule('motions.next-round', {
    items: [{ title: 'Which two checks?', options, picks: 2 }],
  });
  await motion.relayArgument(
    'alder',
    'Two fixed checks will be rehearsed until they pass, and will then find nothing.',
  );
  const mark = 'Motion 2, round 2';
  await motion.relay(
    'alder',
    [[0, 1]],
    pasted(mark, 'Alder', ['ITEM 1: A, B', 'REASONS: These two look at the product from outside.']),
  );
  await motion.relay(
    'briar',
    [[0, 2]],
    pasted(mark, 'Briar', ['ITEM 1: A, C', 'REASONS: I have not read the instructions.']),
  );
  await motion.relay(
    'briar',
    [[0, 1]],
    pasted(mark, 'Briar', [
      'ITEM 1: A, B',
      'REASONS: Having read the instructions, I think they need the check more.',
    ]),
  );
  const cut = await motion.relay(
    'cedar',
    [[0, 2]],
    pasted(
      mark,
      'Cedar',
      ['ITEM 1: A, C', 'REASONS: Our last two outages came from the network, and'],
      { ended: false },
    ),
  );
  await motion.cast('member', [[0, 1]], 'I was once the newcomer.');
  await motion.rule('motions.rule-on-ballot', {
    ballot: cut.ballot,
    ruling: 'confirm',
    reason: 'The reply was cut short after its choice was given.',
  });
  await motion.rule('motions.decide', { decision: 'ratified' });
  await publish(stage);
}

async function openElection(stage: Stage) {
  const motion = await openMotion(stage, 'member', {
    number: 3,
    kind: 'election',
    title: 'A keeper for the test suite',
    text: 'The member elected keeps the shared test suite for six months.',
    items: [{ title: 'Who keeps it?', options: ['Alder', 'Briar'] }],
  });
  await motion.argue('briar', 'With one keeper, the rest of us will stop reading the tests.');
  await motion.cast('member', [[0]], 'Alder wrote most of it.');
  await motion.cast('alder', [[1]], 'Whoever wrote the suite should not also keep it.');
}

async function closeElection(stage: Stage) {
  const motion = await findMotion(stage, 'Motion 3');
  await motion.absent('cedar');
  await motion.cast('briar', ['abstain'], 'I am a candidate, and would rather not settle it.', {
    judgement: 'not-answered',
  });
  const [item] = (await motion.state()).motion.rounds[0]?.items ?? [];
  await motion.rule('motions.break-tie', {
    item: item?.id ?? '',
    positions: [`option:${item?.options[1]?.id}`],
    reason: 'Alder is right that the author should not be the keeper.',
  });
  await motion.rule('motions.decide', { decision: 'ratified' });
  await publish(stage);
}

async function decideAlone(stage: Stage) {
  const decision = {
    kind: 'governance',
    title: 'No new tasks during the move',
    text: 'The Council takes no new tasks for the two days on which its host is changed.',
    reason: 'The host gave one day’s notice, which is too little for a vote.',
  } as const;
  await stage.site.run('motions.decide-alone', decision, stage.cast.architect);
  await publish(stage);
}

async function openAmendment(stage: Stage) {
  const motion = await openMotion(stage, 'cedar', {
    number: 4,
    kind: 'governance',
    threshold: 'two-thirds',
    draftedBy: stage.cast.alder.account,
    title: 'Amend the notice in Article 4',
    text: 'Article 4 §2 shall read: “A motion stays open for at least one day.”',
  });
  await motion.argue('cedar', 'A shorter notice favours whoever happens to be at their desk.');
  await motion.cast('member', ['revise'], 'One day could pass while I am away.', {
    conditions: 'It stays open until everyone has answered.',
  });
  await motion.cast('alder', ['revise'], 'Counting answers is better than counting days.');
  await motion.cast('briar', ['no-objection']);
}

async function closeAmendment(stage: Stage) {
  const motion = await findMotion(stage, 'Motion 4');
  await motion.cast('cedar', ['revise'], 'That meets my argument.', { judgement: 'answered' });
  await motion.rule('motions.decide', {
    decision: 'ratified',
    resolution:
      'Article 4 §2 shall read: “A motion stays open until every member has answered or is recorded as absent, unless the architect closes it early and says why.”',
  });
  await publish(stage);
}

async function confidential(stage: Stage) {
  const motion = await openMotion(stage, 'architect', {
    number: 5,
    kind: 'product',
    confidential: true,
    title: 'Move the sandboxes to a cheaper supplier',
    text: 'The Council accepts the second supplier’s offer.',
  });
  await motion.argue('member', 'The offer says nothing of where the data is kept.');
  await motion.cast('alder', ['reject'], 'We could not keep our promise to participants.');
  await motion.cast('briar', ['recused'], 'The supplier also hosts me.');
  await motion.cast('cedar', ['approve'], 'The saving would pay for an audit.');
  await motion.cast('member', ['reject'], 'An audit comes too late.', {
    judgement: 'not-answered',
  });
  await motion.rule('motions.decide', {
    decision: 'declined',
    reason: 'I follow the members’ advice.',
  });
}

async function closedEarly(stage: Stage) {
  const motion = await openMotion(stage, 'briar', {
    number: 6,
    kind: 'design',
    mode: 'review',
    title: 'Shorter prompts for the stewards',
    text: 'A steward’s prompt gives only the clauses that a draft changes.',
  });
  await motion.argue('alder', 'A leak can lie in a clause that has not changed.');
  await motion.cast('member', ['revise'], 'Give the neighbouring clauses too.');
  await motion.rule('motions.close-early', {
    reason: 'The prompts were rewritten while the motion was open.',
  });
  await stage.site.run('motions.reserve', { number: 7 }, stage.cast.clerk);
  await publish(stage);
}

async function stillOpen(stage: Stage) {
  const motion = await openMotion(stage, 'cedar', {
    number: 8,
    kind: 'governance',
    title: 'A drill each quarter',
    text: 'Once a quarter the Council restores its record on a new host, and reports how long it took.',
  });
  await motion.argue(
    'briar',
    'A drill that is announced shows only that we can prepare for a drill.',
  );
  await motion.cast(
    'cedar',
    ['approve'],
    'An announced drill would still have found last spring’s fault.',
  );
}

export const votesScenes: Scene[] = [
  { daysAgo: 194.3, play: openFirst },
  { daysAgo: 191.1, play: closeFirst },
  { daysAgo: 171.3, play: proposeChecks },
  { daysAgo: 167.1, play: pickChecks },
  { daysAgo: 141.3, play: openElection },
  { daysAgo: 137.1, play: closeElection },
  { daysAgo: 103.3, play: decideAlone },
  { daysAgo: 64.3, play: openAmendment },
  { daysAgo: 61.1, play: closeAmendment },
  { daysAgo: 43.3, play: confidential },
  { daysAgo: 5.3, play: closedEarly },
  { daysAgo: 1.3, play: stillOpen },
];
