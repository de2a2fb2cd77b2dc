import {
  ARCHITECT,
  ARCHITECT_IN_PERSON,
  AUTHORIZED,
  CLERKS,
  EVERYONE,
  PARTICIPANTS,
  SIGNED_IN,
  VERIFIERS,
} from '../callers';

const PEOPLE = ['architect', 'authorized', 'clerk', 'verifier', 'member', ...PARTICIPANTS];
const architect = { may: ARCHITECT_IN_PERSON };
/** The rule, not the role, says whose seat or grant it is. */
const own = { may: SIGNED_IN, relay: ARCHITECT };

const numbered =
  (table, field) =>
  async ({ site }) =>
    (await site.store.reader[table].findMany()).map(({ number }) => ({ [field]: number }));

export const rows = {
  'offices.define': architect,
  'offices.abolish': architect,
  'offices.offer': architect,
  'offices.hand-over': architect,
  'offices.end-offer': own,
  'offices.claim': own,
  'offices.release': own,
  'offices.vacate': architect,
  'offices.decide': own,
  'offices.verify': { may: [...VERIFIERS, ...ARCHITECT], relay: ARCHITECT },
  'offices.answer': architect,
  'offices.list': { may: EVERYONE },
  'offices.tenures': { may: EVERYONE },
  'offices.decisions': { may: EVERYONE },
  'offices.desk': {
    may: SIGNED_IN,
    inputs: async ({ site }) =>
      (await site.ask('offices.list', {})).items.map(({ office }) => ({ office })),
  },
  'offices.candidates': { may: SIGNED_IN },

  'grants.issue': architect,
  'grants.lease': own,
  'grants.revoke': { may: AUTHORIZED },
  'grants.close': own,
  'grants.confirm-stopped': own,
  'grants.list': { may: EVERYONE },
  'grants.get': { may: EVERYONE, inputs: numbered('grant', 'grant') },
  'grants.mine': { may: SIGNED_IN },
  'grants.models': { may: ARCHITECT, inputs: () => [{ operation: 'motions.open' }] },
  'successors.name': architect,
  'successors.remove': architect,
  'successors.step-in': { may: PEOPLE },
  'successors.list': { may: EVERYONE },

  'handover.draft': { may: [...CLERKS, ...ARCHITECT], relay: ARCHITECT },
  'handover.begin': architect,
  'handover.reverse': architect,
  'handover.confirm': architect,
  'handover.list': { may: EVERYONE },
  'handover.get': { may: [...CLERKS, ...ARCHITECT], inputs: numbered('handoverStage', 'stage') },
};
