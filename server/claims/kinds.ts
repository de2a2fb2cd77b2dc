import { z } from 'zod';
import { courseOf, openTrial } from '@/lib/claims/course';
import { isStruck } from '@/lib/claims/ladder';
import { STEP_FACTS, STEP_NAMES, STEP_TEXTS, type Step, type StepName } from '@/lib/claims/steps';
import { canonicalBytes } from '@/lib/log/entry';
import { commitment, id } from '@/lib/schema';
import { utf8 } from '../bodies/stored';
import { defineKind, type Event, type Kind } from '../log/kind';
import type { ClaimStep } from '../store/generated/sqlite/client';
import type { Writer } from '../store/types';

export const stepOf = ({ claimId, data, texts, ...row }: ClaimStep) =>
  ({ ...row, data: JSON.parse(data) as unknown, texts: JSON.parse(texts) as unknown }) as Step;

/** The steps after which a list would show the claim otherwise. */
const LISTED: StepName[] = ['reworded', 'opened', 'abandoned', 'decided'];

type StepEvent = Event<{ claim: string; number?: number }>;

async function projectStep(db: Writer, name: StepName, event: StepEvent) {
  const { index: entry, time, relayedBy, texts } = event;
  const { claim: id, ...data } = event.data;
  const actor = event.actor ?? '';
  if (name === 'filed') {
    await db.claim.create({
      data: {
        ...{ id, number: data.number ?? 0, filedAt: time, author: actor, relayedBy },
        ...{ statementBody: texts.statement, rung: 0, state: 'standing', inTrial: false },
      },
    });
  }
  await db.claimStep.create({
    data: {
      ...{ entry, claimId: id, name, time, actor, relayedBy },
      data: utf8(canonicalBytes(data)),
      texts: utf8(canonicalBytes(texts)),
    },
  });
  if (!LISTED.includes(name)) return;
  const steps = await db.claimStep.findMany({ where: { claimId: id }, orderBy: { entry: 'asc' } });
  const course = courseOf(steps.map(stepOf));
  const { standing, wording } = course;
  await db.claim.update({
    where: { id },
    data: {
      ...{ rung: standing.rung, state: standing.state, statementBody: wording.texts.statement },
      inTrial: openTrial(course) !== undefined,
      struckIn: isStruck(standing) ? standing.step.entry : null,
    },
  });
}

/** Texts that a step may be without. */
const OPTIONAL = ['judged uncertainty', 'objected steelman', 'graded caughtBy'];

function stepKind(name: StepName): Kind {
  const texts = Object.keys(STEP_TEXTS[name]).map((text) => [
    text,
    OPTIONAL.includes(`${name} ${text}`) ? commitment.optional() : commitment,
  ]);
  return defineKind({
    name: `claim.${name}`,
    facts: z.object({ claim: id, ...STEP_FACTS[name].shape }),
    texts: z.object(Object.fromEntries(texts) as Record<string, z.ZodType<string | undefined>>),
    project: (db, event) => projectStep(db, name, event),
  });
}

export const stepKinds = Object.fromEntries(
  STEP_NAMES.map((name) => [name, stepKind(name)]),
) as Record<StepName, Kind>;

/** Two models are of one family where the ids are the same, whatever becomes of its name. */
export const familyNamed = defineKind({
  name: 'family.named',
  facts: z.object({ account: id, family: id }),
  texts: z.object({ name: commitment }),
  project: (db, { index, actor, data, texts }) =>
    db.modelFamily.create({ data: { entry: index, ...data, nameBody: texts.name, setBy: actor } }),
});
