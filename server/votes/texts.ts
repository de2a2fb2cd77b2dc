// Where a motion's texts go: to the next review or, if it is confidential, out of sight.
import { textOr } from '@/lib/bodies/text';
import type { Commitment } from '@/lib/log/entry';
import { textsOf } from '@/lib/votes/map-texts';
import type { Motion } from '@/lib/votes/motion-view';
import { numberedName } from '@/lib/votes/words';
import { inAudience, pendingCandidates } from '../review/candidates';
import { offerMore } from '../review/offer-more';
import type { Reviewable } from '../review/reviewable';
import type { Act } from '../runner/act';
import { loadMotion } from './load';

export const consolePath = (id: string) => `/console/motions/${id}`;

/**
 * Makes texts for a motion. No model may read a restricted body, so those of a confidential motion
 * are sealed from all but its roster and the architect, and restricted when it ends.
 */
export function textMaker(act: Act, { confidential }: Pick<Motion, 'confidential'>) {
  return <Given extends string | undefined>(text: Given) =>
    (text === undefined
      ? undefined
      : act.text(text, confidential ? 'sealed' : 'review')) as Given extends string
      ? Commitment
      : undefined;
}

/** Sends on whatever texts the command has added to a motion. Every command that adds one ends here. */
export async function forwardTexts(act: Act, id: string): Promise<void> {
  await act.settle();
  const motion = await loadMotion(act, id);
  const bodies = [...new Set(textsOf(motion).flatMap(({ body, place }) => (place ? body : [])))];
  if (motion.confidential && motion.decision) {
    await act.move(await inAudience(act, bodies, 'sealed'), 'restricted', 'restriction');
  }

  const pending = await pendingCandidates(act, 'motion', id);
  const offered = new Set(pending.flatMap((candidate) => candidate.bodies));
  const added = (await inAudience(act, bodies, 'review')).filter((body) => !offered.has(body));
  // An imported motion's own texts came with their import, which is reviewed as a whole.
  const fresh = added.filter(
    (body) => motion.origin === 'held' || motion.notes.some(({ text }) => text === body),
  );
  await offerMore(act, 'motion', id, fresh);
}

export const motionTexts: Reviewable = {
  subject: 'motion',
  ownWork: false,
  undroppable: true,
  async preview(context, candidate) {
    const motion = await loadMotion(context, candidate.target);
    const text = await context.bodies.review.texts([
      ...candidate.bodies,
      ...motion.roster.map(({ name }) => name),
    ]);
    const names = new Map(motion.roster.map(({ id, name }) => [id, textOr(text(name))]));
    const held = new Set(candidate.bodies);
    const parts = textsOf(motion).flatMap(({ body, place }) => {
      if (!place || !held.delete(body)) return [];
      return {
        label: place.member ? `${place.label} (${names.get(place.member)})` : place.label,
        text: text(body),
      };
    });
    return { title: `The texts of ${numberedName(motion)}`, parts };
  },
};
