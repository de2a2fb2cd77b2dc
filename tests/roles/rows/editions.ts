import {
  ARCHITECT,
  ARCHITECT_IN_PERSON,
  AUTHORIZED,
  CLERKS,
  EVERYONE,
  REVIEWERS,
} from '../callers';

const everyDocument = async ({ site }) =>
  (await site.store.reader.document.findMany()).map(({ id }) => ({ document: id }));

export const rows = {
  'drafts.save': { may: CLERKS, relay: ARCHITECT },
  'drafts.undo': { may: CLERKS, relay: ARCHITECT },
  'drafts.except': { may: ARCHITECT_IN_PERSON },
  'drafts.end-exception': { may: ARCHITECT_IN_PERSON },
  'drafts.no-change': { may: ARCHITECT_IN_PERSON },
  'drafts.start': { may: REVIEWERS, inputs: everyDocument },
  'drafts.get': { may: REVIEWERS, inputs: everyDocument },
  'drafts.suggest': { may: REVIEWERS, inputs: () => [{ source: 'It costs $5.' }] },
  'drafts.updates': { may: EVERYONE },

  'redactions.open': { may: [...AUTHORIZED, ...CLERKS] },
  'redactions.approve': { may: ARCHITECT_IN_PERSON },
  'redactions.erase': { may: ARCHITECT_IN_PERSON },
  'redactions.list': { may: REVIEWERS },

  'withdrawals.withdraw': { may: ARCHITECT_IN_PERSON },
  'withdrawals.open': { may: AUTHORIZED },
  'withdrawals.settle': { may: ARCHITECT_IN_PERSON },
  'withdrawals.redact': { may: CLERKS, relay: ARCHITECT },
  'withdrawals.find': { may: REVIEWERS, inputs: () => [{ words: 'Planted' }] },
  'withdrawals.waiting': { may: REVIEWERS },
  'withdrawals.list': { may: EVERYONE },
};
