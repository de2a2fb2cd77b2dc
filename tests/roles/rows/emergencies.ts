import { ARCHITECT, ARCHITECT_IN_PERSON, AUTHORIZED, EVERYONE } from '../callers';
import { MEMBERS, REVIEWERS } from '../callers';

const A_PERSON = [...ARCHITECT_IN_PERSON, 'authorized'];
const byMember = { may: MEMBERS, relay: ARCHITECT };

const everyNumber =
  (table) =>
  async ({ site }) =>
    (await site.store.reader[table].findMany()).map(({ number }) => ({ number }));

export const rows = {
  'emergencies.declare': { may: AUTHORIZED },
  'emergencies.extend': { may: A_PERSON },
  'emergencies.end': { may: A_PERSON },
  'emergencies.lock-down': { may: AUTHORIZED },
  'emergencies.call': byMember,
  'emergencies.retract': byMember,
  'emergencies.answer': { may: A_PERSON },
  'emergencies.lift': { may: A_PERSON },
  'emergencies.report': { may: [...MEMBERS, 'clerk', ...AUTHORIZED], relay: ARCHITECT },
  'emergencies.review': { may: A_PERSON },
  'emergencies.now': { may: EVERYONE },
  'emergencies.list': { may: EVERYONE },
  'emergencies.get': { may: EVERYONE, inputs: everyNumber('emergency') },
  'emergencies.unmet-calls': { may: EVERYONE },
  'emergencies.draft': {
    may: [...MEMBERS, ...REVIEWERS, 'authorized'],
    inputs: everyNumber('emergency'),
  },
  'emergencies.contacts': { may: AUTHORIZED },

  'challenges.raise': byMember,
  'challenges.suspend': byMember,
  'challenges.extend': { may: ARCHITECT_IN_PERSON },
  'challenges.resume': { may: ARCHITECT_IN_PERSON },
  'challenges.call-vote': { may: [...MEMBERS, ...ARCHITECT], relay: ARCHITECT },
  'challenges.settle': { may: ARCHITECT_IN_PERSON },
  'challenges.list': { may: EVERYONE },
  'challenges.get': { may: EVERYONE, inputs: everyNumber('featureChallenge') },
  'challenges.suspensions': { may: EVERYONE },

  'petitions.make': byMember,
  'petitions.answer': { may: ARCHITECT_IN_PERSON },
  'petitions.list': { may: EVERYONE },
  'petitions.get': { may: EVERYONE, inputs: everyNumber('petition') },
};
