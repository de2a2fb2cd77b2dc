// For words that are somebody's own: a review screens them for leaks, and cannot discard them.
import type { Commitment } from '@/lib/log/entry';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { offer, pendingCandidates } from './candidates';
import type { Reviewable } from './reviewable';

/** Like `offer`, but whatever waits for the same target stays in the queue with them. */
export async function offerToo(act: Act, subject: string, target: string, bodies: Commitment[]) {
  const [waiting] = await pendingCandidates(act, subject, target);
  await offer(act, subject, target, [...(waiting?.bodies ?? []), ...bodies]);
}

interface Spec extends Pick<Reviewable, 'subject' | 'does' | 'publish'> {
  title(context: Context, target: string): Promise<string> | string;
  /** By the names that the texts have in their entries. */
  labels: Record<string, string>;
}

export const ownWords = ({ title, labels, ...spec }: Spec): Reviewable => ({
  ...spec,
  ownWork: false,
  undroppable: true,
  async preview(context, { target, bodies }) {
    const [text, info] = await Promise.all([
      context.bodies.review.texts(bodies),
      context.bodies.info(bodies),
    ]);
    return {
      title: await title(context, target),
      parts: bodies.map((body) => ({
        label: labels[info.get(body)?.name ?? ''] ?? 'Text',
        text: text(body),
      })),
    };
  },
});
