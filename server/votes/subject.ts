import type { Subject } from '../runner/subject';
import {
  breakTie,
  cannotWait,
  closeEarly,
  decide,
  note,
  ruleOnBallot,
  setProcedure,
  view,
  waive,
} from './deciding';
import { motionKinds } from './kinds';
import { decideAlone, nextRound, open, reserve } from './opening';
import { get, list, terms } from './queries';
import { prompt, unseal } from './relaying';
import { roundKinds } from './round-kinds';
import { motionTasks } from './tasks';
import { motionTexts } from './texts';
import { absent, argue, cast } from './voting';

export const votesSubject = {
  kinds: [...motionKinds, ...roundKinds],
  operations: {
    'motions.reserve': reserve,
    'motions.open': open,
    'motions.next-round': nextRound,
    'motions.argue': argue,
    'motions.cast': cast,
    'motions.absent': absent,
    'motions.unseal': unseal,
    'motions.close-early': closeEarly,
    'motions.rule-on-ballot': ruleOnBallot,
    'motions.waive': waive,
    'motions.break-tie': breakTie,
    'motions.cannot-wait': cannotWait,
    'motions.decide': decide,
    'motions.decide-alone': decideAlone,
    'motions.note': note,
    'motions.view': view,
    'motions.set-procedure': setProcedure,
    'motions.list': list,
    'motions.get': get,
    'motions.terms': terms,
    'motions.prompt': prompt,
  },
  reviewables: [motionTexts],
  tasks: motionTasks,
} satisfies Subject;
