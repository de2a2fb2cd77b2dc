import {
  ARCHITECT,
  ARCHITECT_IN_PERSON,
  AUTHORIZED,
  CLERKS,
  EVERYONE,
  REVIEWERS,
  SIGNED_IN,
  VERIFIERS,
} from '../callers';

const each =
  (table, input) =>
  async ({ site }) =>
    (await site.store.reader[table].findMany()).map(input);

const PEOPLE_IN_PERSON = [
  'architect',
  'authorized',
  'clerk',
  'verifier',
  'member',
  'participant',
  'neighbour',
];

export const rows = {
  'site.create': { may: ['host'] },
  'site.frame': { may: EVERYONE },
  'site.tasks': { may: SIGNED_IN },
  'log.bodies': {
    may: EVERYONE,
    inputs: ({ site }) =>
      Array.from({ length: Math.ceil(site.head.size / 256) }, (_, bundle) => ({ bundle })),
  },
  'settings.get': { may: EVERYONE },
  'settings.change': { may: ARCHITECT_IN_PERSON },

  'accounts.invite': { may: ARCHITECT_IN_PERSON },
  'accounts.change': { may: ARCHITECT_IN_PERSON },
  'accounts.revoke': { may: ARCHITECT_IN_PERSON },
  'accounts.link': { may: [...ARCHITECT_IN_PERSON, 'host'] },
  'accounts.token': { may: ['host'] },
  'accounts.list': { may: ARCHITECT },
  'accounts.get': { may: ARCHITECT, inputs: each('account', ({ id }) => ({ account: id })) },
  'accounts.me': { may: SIGNED_IN },
  'accounts.holders': {
    may: EVERYONE,
    inputs: () => ['architect', 'clerk', 'member'].map((role) => ({ role })),
  },

  'tokens.create': { may: PEOPLE_IN_PERSON },
  'tokens.revoke': { may: SIGNED_IN },
  'tokens.list': { may: SIGNED_IN },
  'tokens.choices': { may: SIGNED_IN },
  'api.describe': { may: EVERYONE },
  'api.attestation': { may: SIGNED_IN },

  'views.list': { may: AUTHORIZED },
  'views.viewers': { may: AUTHORIZED },

  'review.submit': { may: CLERKS, relay: ARCHITECT },
  'review.check': { may: VERIFIERS, relay: ARCHITECT },
  'review.dispute': { may: CLERKS, relay: ARCHITECT },
  'review.rule': { may: ARCHITECT_IN_PERSON },
  'review.decline': { may: ARCHITECT_IN_PERSON },
  'review.approve': { may: ARCHITECT_IN_PERSON },
  'review.discard': { may: [...CLERKS, ...ARCHITECT] },
  'review.desk': { may: REVIEWERS },
  'review.record': { may: EVERYONE, inputs: each('review', ({ number }) => ({ number })) },
  'review.past': { may: REVIEWERS },
  'review.get': { may: REVIEWERS, inputs: each('review', ({ number }) => ({ number })) },

  'restricted.create': { may: AUTHORIZED },
  'restricted.view': { may: AUTHORIZED },
  'restricted.mark': { may: AUTHORIZED },
  'restricted.extend': { may: ARCHITECT_IN_PERSON },
  'restricted.protect': { may: ARCHITECT_IN_PERSON },
  'restricted.release': { may: ARCHITECT_IN_PERSON },
  'restricted.list': { may: EVERYONE },
  'restricted.get': {
    may: EVERYONE,
    inputs: each('restrictedRecord', ({ number }) => ({ number })),
  },
  'restricted.release-waiting': {
    may: AUTHORIZED,
    inputs: each('restrictedRecord', ({ id }) => ({ id })),
  },
  'restricted.views': { may: AUTHORIZED, inputs: each('restrictedRecord', ({ id }) => ({ id })) },
};
