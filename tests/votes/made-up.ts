// Motions as plain data, for testing the rules without a database.
import { countItem } from '@/lib/votes/count-item';

export const shown = (text) => ({ state: 'shown', text });
export const NONE = { state: 'none' };
export const NAMES = ['Ash', 'Birch', 'Cedar'];

export const item = (more = {}) => ({
  id: 'i1',
  title: NONE,
  options: [],
  picks: 1,
  stated: null,
  tieBreak: [],
  count: null,
  ...more,
});

export const ballot = (member, position, more = {}) => ({
  ...{
    id: `by ${member}`,
    member,
    channel: 'direct',
    flags: [],
    replaced: false,
    ruled: null,
    judgement: null,
  },
  ...{ text: shown(`Reasons of ${member}`), conditions: NONE, model: NONE, relayedBy: null },
  choices: [{ item: 'i1', positions: [position], words: NONE }],
  ...more,
});

/** Cedar is the steward, and has argued. */
export function motion({ round: given = {}, ...more } = {}) {
  const round = {
    id: 'r1',
    mode: 'vote',
    state: 'open',
    text: NONE,
    items: [item()],
    ballots: [],
    absent: [],
    ...given,
  };
  round.ballots = round.ballots.map((one, sequence) => ({ ...one, sequence }));
  const made = {
    ...{
      series: 'motion',
      number: 7,
      origin: 'held',
      kind: 'design',
      stakes: 'ordinary',
      confidential: false,
    },
    state: round.state === 'closed' ? 'closed' : 'open',
    ...{
      title: shown('Paint the shed'),
      text: shown('The shed shall be painted.'),
      verified: NONE,
      notVerified: NONE,
    },
    roster: NAMES.map((name) => ({ id: name, name: shown(name), account: name })),
    ...{
      quorum: 2,
      threshold: 'plurality',
      steward: 'Cedar',
      argument: { text: shown('Paint peels.') },
    },
    ...{
      planned: [],
      rounds: [round],
      rulings: [],
      resolution: NONE,
      decision: null,
      proposer: null,
      draftedBy: null,
    },
    ...more,
  };
  if (round.state === 'closed')
    for (const one of round.items) one.count = countItem(made, round, one);
  return made;
}

/** The id of the rule that refuses, or null. */
export function refusedBy(act) {
  try {
    act();
    return null;
  } catch (error) {
    if (!error.refusal) throw error;
    return error.refusal.rule;
  }
}
