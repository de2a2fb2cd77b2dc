// The words that go with acts of authority. The act holds at once; its words wait for review.
import { holdsAny, REVIEWERS } from '@/lib/access/roles';
import { aboutKind } from '@/lib/log/catalogue';
import { prose } from '@/lib/schema';
import { capitalised } from '@/lib/words';
import type { Event } from '../log/kind';
import { offer } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';

const SUBJECT = 'authority-note';

export const note = prose(10_000);

export const noteIn = (act: Act, text: string | undefined) =>
  text === undefined ? undefined : act.text(text, 'review');

/** Puts one of an entry's texts in the queue for review, if it was given. */
export async function toReview(act: Act, { texts }: Event, name: string): Promise<void> {
  const body = texts[name];
  // A target is an id, and the start of the body's name serves as one.
  if (body) await offer(act, SUBJECT, body.slice(0, 16), [body]);
}

/** In the console, stewards also read what still waits for review. */
export const wayFor = ({ actor, bodies }: Context) =>
  holdsAny(actor, REVIEWERS) ? bodies.review : bodies.public;

export const noteReviews: Reviewable = {
  subject: SUBJECT,
  // It is its writer's own word, which a review screens for leaks and does not vouch for.
  ownWork: false,
  undroppable: true,
  async preview({ bodies }, { bodies: [body = ''] }) {
    const { kind = '', name = '', entry = 0 } = (await bodies.info([body])).get(body) ?? {};
    return {
      title: `${aboutKind(kind).words} (entry ${entry})`,
      parts: [{ label: capitalised(name), text: await bodies.review.text(body) }],
    };
  },
};
