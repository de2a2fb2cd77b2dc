import type { Subject } from '../runner/subject';
import { challenge, challengeReviews, settle, settlers } from './challenges';
import { sections } from './clauses';
import { draftClauses, draftGate, draftOverall, drafts, statusReviews } from './drafts';
import { statusKinds } from './kinds';
import { board, history } from './queries';
import { statusTasks } from './tasks';

export const statusSubject = {
  kinds: statusKinds,
  operations: {
    'status.draft-overall': draftOverall,
    'status.draft-clauses': draftClauses,
    'status.draft-gate': draftGate,
    'status.challenge': challenge,
    'status.settle': settle,
    'status.board': board,
    'status.history': history,
    'status.drafts': drafts,
    'status.settlers': settlers,
    'status.sections': sections,
  },
  reviewables: [statusReviews, challengeReviews],
  tasks: statusTasks,
  navigation: () => Promise.resolve([{ href: '/status', label: 'Status' }]),
} satisfies Subject;
