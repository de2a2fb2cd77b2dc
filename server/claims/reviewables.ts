import { textOr } from '@/lib/bodies/text';
import { isStruck } from '@/lib/claims/ladder';
import { partsOf } from '@/lib/claims/steps';
import { says } from '@/lib/claims/view';
import type { Candidate, Reviewable } from '../review/reviewable';
import type { Context } from '../runner/context';
import { readingOf } from './queries';
import { decide, findClaim } from './record';

/** These say what would be, or what a machine returned, and so claim nothing. */
const NOT_CLAIMS = ['killCriteria', 'resolvedBy', 'steelman', 'query', 'rows'];

async function contentsOf(context: Context, { target, bodies }: Candidate) {
  const claim = await findClaim(context, { id: target });
  const reading = await readingOf(context, context.bodies.review, [claim]);
  const parts = claim.steps.flatMap((step) =>
    partsOf(step)
      .filter(({ body }) => bodies.includes(body))
      .map(({ name, label, body }) => ({
        name,
        label:
          step === claim.wording
            ? label
            : `${says(claim, step, reading)} (${reading.name(step.actor)}): ${label.toLowerCase()}`,
        text: reading.text(body),
      })),
  );
  return { claim, parts, statement: reading.text(claim.wording.texts.statement) };
}

export const claimTexts: Reviewable = {
  subject: 'claim',
  // A trial's texts are by every member, among whom the verifier may be.
  ownWork: false,
  undroppable: true,
  async preview(context, candidate) {
    const { claim, parts } = await contentsOf(context, candidate);
    const { rung } = claim.standing;
    const mayConfirm = rung === 4 && !isStruck(claim.standing);
    return {
      title: `The texts of claim ${claim.number}, at R${rung}`,
      parts,
      wording: parts.filter(({ name }) => !mayConfirm && !NOT_CLAIMS.includes(name)),
    };
  },
};

export const citations: Reviewable = {
  subject: 'citation',
  ownWork: true,
  async preview(context, candidate) {
    const { claim, parts, statement } = await contentsOf(context, candidate);
    return {
      title: `Outside work that would take claim ${claim.number} to R4`,
      parts: [
        { label: 'The claim', text: textOr(statement) },
        ...parts,
        { label: 'To check', text: 'That the work is by people outside, and bears the claim out.' },
      ],
      wording: [],
    };
  },
  async publish(act, candidates, review) {
    for (const id of new Set(candidates.map(({ target }) => target))) {
      const claim = await findClaim(act, { id });
      if (!isStruck(claim.standing)) decide(act, claim, 'citation', review);
    }
  },
};
