import { ARCHITECT, ARCHITECT_IN_PERSON, CLERKS, EVERYONE, MEMBERS, REVIEWERS } from '../callers';

export const rows = {
  'status.draft-overall': { may: CLERKS, relay: ARCHITECT },
  'status.draft-clauses': { may: CLERKS, relay: ARCHITECT },
  'status.draft-gate': { may: CLERKS, relay: ARCHITECT },
  'status.challenge': { may: MEMBERS, relay: ARCHITECT },
  'status.settle': { may: ARCHITECT_IN_PERSON },
  'status.board': { may: EVERYONE },
  'status.history': {
    may: EVERYONE,
    inputs: async ({ site }) =>
      (await site.store.reader.statusVersion.findMany()).map(({ number }) => ({
        number: number ?? 0,
      })),
  },
  'status.drafts': { may: REVIEWERS },
  'status.sections': { may: EVERYONE },
  'status.settlers': {
    may: ARCHITECT,
    inputs: async ({ site }) =>
      (await site.store.reader.statusChallenge.findMany()).map(({ id }) => ({ challenge: id })),
  },
};
