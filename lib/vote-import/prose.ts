import type { Clause } from '@/lib/document/clause';
import { readMotionName } from './motion-name';
import type { MotionName } from './preview';

/** The clauses of a document that tell a motion, each with the motion's name. */
export function motionsTold<Told extends Pick<Clause, 'kind' | 'title'>>(
  clauses: Told[],
): (MotionName & { clause: Told })[] {
  return clauses.flatMap((clause) => {
    const name = readMotionName(clause.title);
    const isMotion = clause.kind === 'motion' || (clause.kind === 'section' && name.label !== null);
    return isMotion ? { ...name, clause } : [];
  });
}
