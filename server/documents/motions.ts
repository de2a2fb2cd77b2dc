import type { ParsedDocument } from '@/lib/document/parsed';
import type { NavLink } from '@/lib/frame';
import { readSlug } from '@/lib/vote-reports/paths';
import type { MotionView } from '@/lib/votes/motion-view';
import type { Context } from '../runner/context';
import { chunks } from '../store/chunks';
import { motionOutcomes } from '../votes/outcomes';
import { publicMotions } from '../votes/view';

/** Links to motions, by their ids. */
export async function motionLinks(context: Context, ids: string[]): Promise<Map<string, NavLink>> {
  const parts = chunks([...new Set(ids)]).map((part) =>
    motionOutcomes(context, { id: { in: part } }),
  );
  const motions = (await Promise.all(parts)).flat();
  return new Map(motions.map(({ id, name, path }) => [id, { href: path, label: name }]));
}

/** Of the motions that a document names but does not hold, the numbers that the site holds. */
export async function heldMotions(
  { db }: Context,
  { references }: ParsedDocument,
): Promise<string[]> {
  const named = references.flatMap(({ motion = '', doubt }) =>
    doubt === 'unknown' && /^\d+$/.test(motion) ? Number(motion) : [],
  );
  const parts = chunks([...new Set(named)]).map((part) =>
    db.motion.findMany({
      where: { series: 'motion', number: { in: part } },
      select: { number: true },
    }),
  );
  return (await Promise.all(parts)).flat().map(({ number }) => String(number));
}

/** The motions whose voting tables a document places, each by the name that it gives. */
export async function placedMotions(context: Context, { live }: ParsedDocument) {
  const names = [...new Set(live.flatMap((one) => (one.name === 'Votes' ? one.motion : [])))];
  const parts = chunks(names, 100).map((part) =>
    publicMotions(context, { OR: part.map(readSlug) }),
  );
  const motions = (await Promise.all(parts)).flat();
  return names.flatMap((name): [string, MotionView][] => {
    const slug = readSlug(name);
    const motion = motions.find(({ id, series, number }) =>
      'id' in slug ? id === slug.id : series === slug.series && number === slug.number,
    );
    return motion ? [[name, motion]] : [];
  });
}
