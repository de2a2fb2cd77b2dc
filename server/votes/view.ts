// Motions with their texts, as each kind of reader gets them.
import { holdsAny, REVIEWERS } from '@/lib/access/roles';
import { mapTexts, textsOf } from '@/lib/votes/map-texts';
import type { Motion, MotionView } from '@/lib/votes/motion-view';
import { asSeenBy, seatOf } from '@/lib/votes/turns';
import type { Way } from '../bodies/way';
import type { Context } from '../runner/context';
import { loadMotions, type Listing, type Where } from './load';

const bodiesOf = (motion: Motion) => textsOf(motion).map(({ body }) => body);

/** Leaves out the ballots that are sealed from `member`, and reads the rest through `way`. */
export async function viewsThrough(
  way: Way,
  motions: Motion[],
  member: string | null = null,
): Promise<MotionView[]> {
  const seen = motions.map((motion) => asSeenBy(motion, member));
  const textOf = await way.texts(seen.flatMap(bodiesOf));
  return seen.map((motion) =>
    mapTexts(motion, (body) => {
      const text = textOf(body);
      // "Sealed" would promise that it will be opened.
      return motion.confidential && text.state === 'sealed' ? { state: 'restricted' } : text;
    }),
  );
}

export async function publicMotions(
  context: Context,
  where: Where,
  listing?: Listing,
): Promise<MotionView[]> {
  const motions = await loadMotions(context, where, listing);
  // Even the number of sealed ballots is left out: a stranger could not check it against the log.
  return viewsThrough(
    context.bodies.public,
    motions.map((motion) => asSeenBy(motion, null)),
  );
}

/**
 * Those who hold a motion cannot wait for a review to read it. They are its roster and the
 * architect and, unless it is confidential, the stewards who will review it.
 */
export async function holderView(context: Context, motion: Motion): Promise<MotionView> {
  const { self, bodies } = context;
  const member = seatOf(motion, self.id);
  const holds = member !== null || holdsAny(self, motion.confidential ? ['architect'] : REVIEWERS);
  const way = holds ? bodies.holding(new Set(bodiesOf(asSeenBy(motion, member)))) : bodies.public;
  const [view] = await viewsThrough(way, [motion], member);
  return view as MotionView;
}
