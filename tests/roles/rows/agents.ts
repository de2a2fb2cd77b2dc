import { ARCHITECT_IN_PERSON, EVERYONE, MEMBERS } from '../callers';

const found =
  (table, where, input) =>
  async ({ site }) =>
    (await site.store.reader[table].findMany({ where })).map(input);

export const rows = {
  'law.contents': { may: EVERYONE },
  'law.read': { may: EVERYONE, inputs: () => [{ clause: 'Article 1' }] },
  'motions.own-record': { may: MEMBERS, inputs: () => [{ limit: 200 }] },

  'signing.key-statement': { may: MEMBERS, inputs: () => [{ key: 'A'.repeat(43) }] },
  'signing.register': { may: MEMBERS },
  'signing.remove': { may: ARCHITECT_IN_PERSON },
  'signing.key': { may: EVERYONE, inputs: found('account', {}, ({ id }) => ({ account: id })) },
  'signing.ballot-statement': {
    may: MEMBERS,
    inputs: found('motion', { state: 'open' }, ({ id }) => ({ id })),
  },
  'signing.ballot': {
    may: EVERYONE,
    inputs: found('ballot', { signature: { not: null } }, ({ id }) => ({ id })),
  },
};
