import type { Text } from '@/lib/bodies/text';
import type { Standing } from './deadline';

export const RESTRICTED_STEPS = ['resolved', 'fixed', 'extended', 'protected', 'released'] as const;
export type RestrictedStep = (typeof RESTRICTED_STEPS)[number];

export type StubState = Standing | 'protected' | 'released' | 'released-in-part';

/** All that anyone may know of a restricted record. */
export interface Stub {
  id: string;
  number: number;
  revision: number;
  title: Text;
  reason: Text;
  restrictedAt: number;
  resolvedAt: number | null;
  fixedAt: number | null;
  state: StubState;
  deadline: number | null;
  /** What the log committed to when the details were restricted. */
  commitment: string;
}

export interface FullStub extends Stub {
  steps: {
    entry: number;
    time: number;
    step: RestrictedStep;
    until: number | null;
    reason: Text;
  }[];
  release: {
    text: Text;
    /** The salt with which the released text gives the original commitment; null for a cut. */
    salt: string | null;
  } | null;
}
