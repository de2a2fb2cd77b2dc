// Puts entries into words, from their public facts alone.
import { CONSTITUTION, editionPath } from '@/lib/document/edition';
import { emergencyName } from '@/lib/emergencies/rules';
import type { NavLink } from '@/lib/frame';
import { aboutKind } from '@/lib/log/catalogue';
import type { Entry, Facts } from '@/lib/log/entry';
import type { Happening } from '@/lib/log/timeline';
import { motionPath } from '@/lib/vote-reports/paths';
import type { Series } from '@/lib/votes/motion-view';
import { numberedName } from '@/lib/votes/words';
import { counted } from '@/lib/words';
import { accountNames, byline } from '../accounts/actor';
import { utf8 } from '../bodies/stored';
import { authorityLink, underGrants, type OfAuthority } from '../grants/shown';
import type { Context } from '../runner/context';

/** The fields by which entries of any kind say what they concern. */
interface Concerning extends OfAuthority {
  id?: string;
  motion?: string;
  document?: string;
  number?: number;
  review?: number;
  bodies?: string[];
  to?: string;
  why?: string;
}

export const editionName = (document: number, edition: number) =>
  `Edition ${edition} of ${document === CONSTITUTION ? 'the constitution' : `document ${document}`}`;

const MOVED: Record<string, string> = {
  offer: 'put forward for review',
  publication: 'made public by a review',
  withdrawal: 'withdrawn',
  restriction: 'restricted',
};

function wordsOf(kind: string, { bodies = [], to, why = '' }: Concerning): string {
  if (kind !== 'bodies.moved') return aboutKind(kind).words;
  if (why === 'reveal') {
    const opened = to === 'public' ? 'made public' : 'opened to one account';
    return `${counted(bodies.length, 'sealed item was', 'sealed items were')} ${opened}`;
  }
  return `${counted(bodies.length, 'text was', 'texts were')} ${MOVED[why]}`;
}

async function linker({ db }: Context, all: Concerning[]) {
  const ids = all.flatMap(({ id, motion, document }) => motion ?? document ?? id ?? []);
  const where = { id: { in: [...new Set(ids)] } };
  const reviewed = {
    in: all.flatMap(({ review }) => (review && Number.isInteger(review) ? review : [])),
  };
  const [motions, records, documents, reviews, emergencies, challenges, petitions] =
    await Promise.all([
      db.motion.findMany({ where, select: { id: true, series: true, number: true } }),
      db.restrictedRecord.findMany({ where, select: { id: true, number: true } }),
      db.document.findMany({ where }),
      db.review.findMany({ where: { number: reviewed, state: 'published' } }),
      db.emergency.findMany({ where }),
      db.featureChallenge.findMany({ where }),
      db.petition.findMany({ where }),
    ]);

  return (kind: string, data: Concerning): NavLink | null => {
    const { number, review } = data;
    const authority = authorityLink(kind, data);
    if (authority) return authority;
    const isIt = ({ id }: { id: string }) => id === (data.motion ?? data.document ?? data.id);
    const [motion, record, document] = [
      motions.find(isIt),
      records.find(isIt),
      documents.find(isIt),
    ];
    if (motion) {
      const named = { ...motion, series: motion.series as Series };
      return { href: motionPath(named), label: numberedName(named) };
    }
    if (record)
      return { href: `/restricted/${record.number}`, label: `Restricted record ${record.number}` };
    const [emergency, challenge, petition] = [
      emergencies.find(isIt),
      challenges.find(isIt),
      petitions.find(isIt),
    ];
    if (emergency)
      return { href: `/emergencies/${emergency.number}`, label: emergencyName(emergency) };
    if (challenge)
      return {
        href: `/challenges/${challenge.number}`,
        label: `Feature challenge ${challenge.number}`,
      };
    if (petition)
      return { href: `/petitions/${petition.number}`, label: `Petition ${petition.number}` };
    if (kind === 'documents.published' && document && number)
      return {
        href: editionPath(document.number, number),
        label: editionName(document.number, number),
      };
    if (kind === 'erratum.published')
      return { href: `/errata/${number}`, label: `Erratum ${number}` };
    if (kind === 'status.published')
      return { href: `/status/${number}`, label: `Status entry ${number}` };
    const isPublished = reviews.some((one) => one.number === review);
    return isPublished ? { href: `/reviews/${review}`, label: `Review ${review}` } : null;
  };
}

export const entryIn = (row: { bytes: Uint8Array }) => JSON.parse(utf8(row.bytes)) as Entry;

export async function happenings(
  context: Context,
  rows: { index: number; bytes: Uint8Array }[],
): Promise<(Happening & { facts: string | null })[]> {
  const entries = rows.map((row) => ({ ...entryIn(row), index: row.index }));
  const text = await context.bodies.public.texts(entries.map(({ facts }) => facts));
  const opened = entries.map((entry) => {
    const facts = text(entry.facts);
    const json = facts.state === 'shown' ? facts.text : null;
    return { entry, json, facts: json === null ? null : (JSON.parse(json) as Facts<Concerning>) };
  });
  const told = opened.flatMap(({ facts }) => facts ?? []);
  const [name, link, under] = await Promise.all([
    accountNames(
      context,
      told.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
    ),
    linker(
      context,
      told.map(({ data }) => data),
    ),
    underGrants(
      context,
      rows.map(({ index }) => index),
    ),
  ]);
  return opened.map(({ entry: { index, time, kind }, facts, json }) => ({
    ...{ index, time, kind, facts: json },
    words: facts ? wordsOf(kind, facts.data) : aboutKind(kind).words,
    by: facts && byline(name, facts.actor, facts.relayedBy) + under(index),
    about: facts && link(kind, facts.data),
  }));
}
