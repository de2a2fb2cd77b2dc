import { ARCHITECT, ARCHITECT_IN_PERSON, CLERKS, EVERYONE, MEMBERS } from '../callers';

const each =
  (table, input) =>
  async ({ site }) =>
    (await site.store.reader[table].findMany()).map(input);

export const rows = {
  'import.preview': { may: [...ARCHITECT, ...CLERKS, 'host'] },
  'import.file': { may: [...ARCHITECT_IN_PERSON, 'host'] },
  'import.past-motion': { may: ARCHITECT_IN_PERSON },

  'votes.list': { may: EVERYONE },
  'votes.dissent': { may: EVERYONE },
  'votes.get': { may: EVERYONE, inputs: each('motion', ({ id }) => ({ motion: id })) },
  'votes.in-prose': { may: EVERYONE },
  'votes.members': { may: EVERYONE },
  'votes.member': { may: EVERYONE, inputs: each('member', ({ id }) => ({ member: id })) },

  'health.set-weights': { may: ARCHITECT_IN_PERSON },
  'health.open': { may: [...ARCHITECT, ...CLERKS] },
  'health.score': { may: MEMBERS, relay: ARCHITECT },
  'health.close': { may: ARCHITECT_IN_PERSON },
  'health.weights': { may: EVERYONE },
  'health.rounds': { may: EVERYONE },
};
