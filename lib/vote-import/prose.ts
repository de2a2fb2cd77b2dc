import type { Clause } from '@/lib/document/clause';
import { identityOf, readMotionName } from './motion-name';
import type { MotionName } from './preview';

export interface ToldMotion extends MotionName {
  anchor: string;
}

/** The motions that a document tells, other than those with one of the `known` identities. */
export function motionsInProse(clauses: Clause[], known: ReadonlySet<string>): ToldMotion[] {
  return clauses
    .filter(({ kind }) => kind !== 'item' && kind !== 'part')
    .flatMap(({ kind, title, anchor }) => {
      const name = readMotionName(title);
      const isMotion = kind === 'motion' || name.label !== null;
      return isMotion && !known.has(identityOf(name)) ? { ...name, anchor } : [];
    });
}
