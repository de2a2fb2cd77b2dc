import type { Context } from '../runner/context';
import type { Subject, Task } from '../runner/subject';
import { callVote, challengeWords, extend, raise, resume, settle, suspend } from './commands';
import { challengeKinds } from './kinds';
import { findableChallenges, get, list, suspensions } from './queries';
import { findChallenges } from './standing';

/** While the vote is open, the motion has tasks of its own. */
async function tasks(context: Context): Promise<Task[]> {
  const open = await findChallenges(context, { finding: null });
  return open.flatMap(({ id, number, state, suspended, suspensionEnds }): Task | [] => {
    const task = { key: `challenge ${id} ${state}`, path: `/console/challenges/${number}` };
    const name = `Feature challenge ${number}`;
    if (state === 'voting') return [];
    if (state === 'voted')
      return {
        ...task,
        label: `${name} has had its vote: record the outcome`,
        roles: ['architect'],
      };
    return {
      ...task,
      label: `${name} is waiting for its vote to be called`,
      roles: ['architect', 'member'],
      due: (suspended && suspensionEnds) || undefined,
    };
  });
}

export const challengesSubject = {
  kinds: challengeKinds,
  operations: {
    'challenges.raise': raise,
    'challenges.suspend': suspend,
    'challenges.extend': extend,
    'challenges.resume': resume,
    'challenges.call-vote': callVote,
    'challenges.settle': settle,
    'challenges.list': list,
    'challenges.get': get,
    'challenges.suspensions': suspensions,
  },
  reviewables: [challengeWords],
  tasks,
  findable: findableChallenges,
  navigation: async ({ db }) =>
    (await db.featureChallenge.findFirst()) ? [{ href: '/challenges', label: 'Challenges' }] : [],
} satisfies Subject;
