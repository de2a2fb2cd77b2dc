// Fetches the public bodies, holds each to its commitment, and opens the entries' facts.
import { z } from 'zod';
import { givesCommitment, type Commitment, type SaltedBody } from '@/lib/log/entry';
import { bodiesPath } from '@/lib/log/paths';
import { bundleOf } from '@/lib/log/tiles';
import { commitment } from '@/lib/schema';
import { bodyName, Fault, faultAt } from '@/lib/verify/fault';
import { touchedBy } from '@/lib/verify/ledger';
import { parseJson, readFacts, type Opened, type Shown } from '@/lib/verify/read-entry';
import { kindKey, unknownKind } from '../log/kind';
import { kinds } from '../subjects';
import type { Shelf } from './shelf';
import { inOrder, type Source } from './source';

const listing = z.object({
  bodies: z.array(z.object({ entry: z.int(), commitment, salt: z.string(), text: z.string() })),
});

/** A bundle that is not there lists nothing, and the log will say what is then missing. */
export async function listedBodies(source: Source, bundle: number): Promise<SaltedBody[]> {
  const bytes = await source.get(bodiesPath(bundle));
  const listed = bytes ? parseJson(listing, bytes.toString()) : { bodies: [] };
  if (listed?.bodies.every(({ entry }) => bundleOf(entry) === bundle)) return listed.bodies;
  throw new Fault('bodies', null, `${bodiesPath(bundle)} is not a list of that bundle’s bodies.`);
}

function checkCommitment({ salt, text, commitment, entry: index }: SaltedBody, entry?: Shown) {
  if (givesCommitment(salt, Buffer.from(text), commitment)) return;
  if (!entry)
    throw new Fault('bodies', index, `A body of entry ${index} does not match its commitment.`);
  const name = Object.keys(entry.texts).find((name) => entry.texts[name] === commitment);
  throw faultAt(
    'bodies',
    entry,
    `has had its ${bodyName(name)} altered: what is served is not what it committed to.`,
  );
}

/** Opens an entry's facts, if they are among `bodies`, by the product's own schema for its kind. */
export function openEntry(entry: Shown, bodies: SaltedBody[]): Opened {
  const kind = kinds.get(kindKey({ name: entry.kind, v: entry.v }));
  if (!kind) throw unknownKind(kindKey({ name: entry.kind, v: entry.v }));
  const body = bodies.find(({ commitment }) => commitment === entry.facts);
  if (!body) return { ...entry, opened: null };
  checkCommitment(body, entry);
  const opened = readFacts(Buffer.from(body.text), entry);
  const data = kind.facts.safeParse(opened?.data);
  if (opened && data.success && kind.texts.safeParse(opened.texts).success)
    return { ...entry, opened: { ...opened, data: data.data } };
  throw faultAt('bodies', entry, 'has facts that do not fit it.');
}

interface Bundle {
  entries: Opened[];
  served: [Commitment, entry: number][];
}

/**
 * Brings the shelf up to date with a log of `size` entries, of which it had `from`. An older bundle
 * is fetched again only if a new entry moves or erases one of its bodies.
 */
export async function readBodies(
  source: Source,
  shelf: Shelf,
  { shown, size, from }: { shown: Shown[]; size: number; from: number },
  progress: (done: number, of: number) => void,
) {
  const shownIn = new Map<number, Shown[]>();
  for (const entry of shown) {
    const bundle = bundleOf(entry.index);
    shownIn.set(bundle, [...(shownIn.get(bundle) ?? []), entry]);
  }
  const read = new Map<number, Bundle>();
  function take(bundle: number, bodies: SaltedBody[]) {
    const entries = shownIn.get(bundle) ?? [];
    for (const body of bodies)
      checkCommitment(
        body,
        entries.find(({ index }) => index === body.entry),
      );
    read.set(bundle, {
      entries: entries.map((entry) => openEntry(entry, bodies)),
      served: bodies.map(({ commitment, entry }) => [commitment, entry]),
    });
  }
  async function fetchAll(bundles: number[]) {
    for await (const [bundle, listed] of inOrder(bundles, (one) => listedBodies(source, one))) {
      // The site may have grown since its checkpoint.
      const bodies = listed.filter(({ entry }) => entry < size);
      take(bundle, bodies);
      shelf.put(bundle, bodies);
      progress(read.size, shownIn.size);
    }
  }

  const isNew = ({ index }: Shown) => index >= from;
  await fetchAll([...new Set(shown.filter(isNew).map(({ index }) => bundleOf(index)))]);
  const touched = new Set(
    [...read.values()].flatMap(({ entries }) => entries.filter(isNew).flatMap(touchedBy)),
  );
  const isTouched = ({ facts, texts }: Shown) =>
    [facts, ...Object.values(texts)].some((body) => touched.has(body));
  await fetchAll(
    [...shownIn].flatMap(([bundle, entries]) =>
      !read.has(bundle) && entries.some(isTouched) ? bundle : [],
    ),
  );
  for (const bundle of shownIn.keys()) if (!read.has(bundle)) take(bundle, shelf.get(bundle));

  const bundles = [...shownIn.keys()].flatMap((bundle) => read.get(bundle) ?? []);
  return {
    entries: bundles.flatMap(({ entries }) => entries),
    served: new Map(bundles.flatMap(({ served }) => served)),
  };
}
