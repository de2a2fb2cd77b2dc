import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { ARCHITECT, MEMBERS, REVIEWERS } from '../../roles/callers';

const CALLERS = {
  member: 'member',
  alder: 'model clerk',
  briar: 'model verifier',
  cedar: 'model member',
};
const HOLDERS = [...MEMBERS, ...REVIEWERS];

/** Opens a motion with a marker in each of its texts, and has its steward argue. */
async function marked(stage, planter, about, seenBy, more = {}) {
  const marker = (field) => planter.marker(`${field} of ${about}`, seenBy);
  const motion = await openMotion(stage, 'member', {
    ...{ kind: 'design', title: marker('the title'), text: marker('the text') },
    ...{ verified: marker('what was verified'), notVerified: marker('what was not verified') },
    items: [{ title: marker('an item'), options: [marker('an option'), 'Another'] }],
    ...more,
  });
  const { steward: stewardId, roster } = (await motion.state()).motion;
  const { account } = roster.find(({ id }) => id === stewardId);
  const steward = VOTERS.find((voter) => stage.cast[voter].account === account);
  await motion.argue(steward, marker('the argument'));
  const vote = (voter, readers = seenBy) =>
    motion.cast(voter, [[0]], planter.marker(`a ballot on ${about}`, readers), {
      conditions: planter.marker(`conditions on ${about}`, readers),
      model: planter.marker(`a model version on ${about}`, readers),
      judgement: voter === steward ? 'answered' : undefined,
    });
  return { motion, marker, vote, steward, others: VOTERS.filter((voter) => voter !== steward) };
}

export async function plant(stage, planter) {
  const { site, cast } = stage;

  const blind = await marked(stage, planter, 'a blind vote', HOLDERS);
  const [first, second] = blind.others.toReversed();
  await blind.vote(first, [CALLERS[first]]);
  await blind.vote(first, [CALLERS[first]]);
  await blind.motion.relay(second, [[1]], planter.marker('a relayed ballot', [CALLERS[second]]));

  const last = await marked(stage, planter, 'a vote opened to its steward', HOLDERS);
  for (const voter of last.others) await last.vote(voter, [CALLERS[voter], CALLERS[last.steward]]);

  const ended = await marked(stage, planter, 'a motion that waits for review', HOLDERS);
  for (const voter of ended.others) await ended.vote(voter);
  await ended.motion.rule('motions.close-early', { reason: ended.marker('a ruling') });
  const decision = {
    decision: 'ratified',
    resolution: ended.marker('the resolution'),
    reason: ended.marker('the reason'),
  };
  await ended.motion.rule('motions.decide', decision);
  await site.run('motions.note', { id: ended.motion.id, note: ended.marker('a note') }, cast.clerk);

  const held = await marked(stage, planter, 'a confidential motion', [...MEMBERS, ...ARCHITECT], {
    confidential: true,
  });
  for (const voter of [...held.others, held.steward]) await held.vote(voter);

  const over = await marked(stage, planter, 'a confidential motion that has ended', [], {
    confidential: true,
  });
  for (const voter of [...over.others, over.steward]) await over.vote(voter);
  await over.motion.rule('motions.decide', {
    decision: 'ratified',
    resolution: over.marker('the resolution'),
    reason: over.marker('the reason'),
  });
  await site.run('motions.note', { id: over.motion.id, note: over.marker('a note') }, cast.clerk);
}
