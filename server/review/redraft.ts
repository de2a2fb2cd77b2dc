// For subjects whose records are redrafted in place, one published wording after another.
import { textOr } from '@/lib/bodies/text';
import type { Commitment } from '@/lib/log/entry';
import { accountNames, byline } from '../accounts/actor';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';

/**
 * The body for a text in a new draft. Words that are public already keep their body, so that
 * withdrawing them once hides them in every wording that holds them.
 */
export async function redrafted(
  act: Act,
  text: string,
  earlier?: Commitment | null,
): Promise<Commitment> {
  const published = earlier ? await act.bodies.public.current(earlier) : null;
  const same = published && textOr(await act.bodies.public.text(earlier), '') === text;
  return same ? published.commitment : act.text(text, 'review');
}

const HANDS = { submit: 'submitted', pass: 'checked', approve: 'approved' };

/** Looks up, for published reviews, "submitted by Ada; checked by Bo; approved by Cy". */
export async function handsOf(context: Context, reviews: (number | null)[]) {
  const steps = await context.db.reviewStep.findMany({
    where: { number: { in: reviews.filter((review) => review !== null) } },
    orderBy: { entry: 'desc' },
  });
  const name = await accountNames(
    context,
    steps.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
  );
  return (review: number | null) =>
    Object.entries(HANDS)
      .flatMap(([kind, done]) => {
        const last = steps.find(({ number, step }) => number === review && step === kind);
        return last ? `${done} by ${byline(name, last.actor, last.relayedBy)}` : [];
      })
      .join('; ');
}
