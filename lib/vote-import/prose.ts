import type { Clause } from '@/lib/document/clause';
import { readMotionName } from './motion-name';
import type { MotionName } from './preview';

/** The clauses of a document that tell a motion, each with the motion's name. */
export function motionsTold<Told extends Pick<Clause, 'kind' | 'title'>>(
  clauses: Told[],
): (MotionName & { clause: Told })[] {
  return clauses.flatMap((clause) => {
    if (clause.kind !== 'motion' && clause.kind !== 'section') return [];
    const name = readMotionName(clause.title);
    return clause.kind === 'motion' || name.label !== null ? { ...name, clause } : [];
  });
}
