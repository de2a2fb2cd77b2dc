import { identify, reissuedAnchors } from '@/lib/document/clause-map';
import type { DocumentFormat, ParsedDocument } from '@/lib/document/parsed';
import type { Commitment } from '@/lib/log/entry';
import { fitSelections } from '@/lib/redaction/fit';
import { applyRedactions, type Category } from '@/lib/redaction/marks';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { mergeSpans, type Span } from '@/lib/spans';
import type { Listed } from '../bodies/concordance';
import { bodiesReissued } from '../bodies/kinds';
import type { FoundText } from '../bodies/way';
import { parsing } from '../documents/editions';
import { type Act, asJson } from '../runner/act';
import type { Context } from '../runner/context';
import { chunks } from '../store/chunks';
import { listIn } from '../store/lists';
import { KEEPERS_THREADS } from '../worker/pool';
import { reissuesCut } from './kinds';
import { placesOf, type Place } from './places';

export interface Phrase {
  words: string;
  category: Category;
}

type Accepts = (text: Listed) => boolean;
export type Hit = FoundText & { spans: (Span & { category: Category })[] };

/** Those of the listed texts in which any of the phrases stands, one at a time. */
export async function* hitsAmong({ bodies }: Context, listed: Listed[], phrases: Phrase[]) {
  for await (const found of bodies.review.each(listed)) {
    const find = sameTextFinder(found.text);
    const spans = phrases.flatMap(({ words, category }) =>
      find(words).map((span) => ({ ...span, category })),
    );
    if (spans.length > 0) yield { ...found, spans: mergeSpans(spans) } satisfies Hit;
  }
}

export const inOrder = (a: FoundText, b: FoundText) =>
  a.entry - b.entry || a.name.localeCompare(b.name);

/** The texts, of those that `accepts` lets through, in which any of the phrases stands. */
export async function findPhrases(context: Context, phrases: Phrase[], accepts: Accepts) {
  const listed = await context.bodies.mayHold(phrases.map(({ words }) => words));
  const hits: Hit[] = [];
  for await (const hit of hitsAmong(context, listed.filter(accepts), phrases))
    if (accepts(hit)) hits.push(hit);
  return hits.sort(inOrder);
}

/** A text with the phrases redacted, not yet stored. */
export interface Cut {
  from: Commitment;
  root: Commitment;
  text: string;
  /** As JSON, since two hundred parsed editions would take several times the memory. */
  kept?: { format: DocumentFormat; parsed: Buffer<ArrayBuffer> };
}

/**
 * Redacts the phrases from each text that holds them. `latest` gives the body that stands for a
 * text now, where that is a reissue which still waits for review.
 */
export async function planCuts(
  context: Context,
  phrases: Phrase[],
  accepts: Accepts,
  latest: (body: Commitment) => Commitment = (body) => body,
): Promise<Cut[]> {
  const hits = await findPhrases(context, phrases, accepts);
  const placeOf = await placesOf(
    context,
    hits.map(({ commitment }) => commitment),
  );
  async function cutFrom({ commitment: from, text: before, spans }: Hit): Promise<Cut[]> {
    const { root, source } = placeOf(from);
    const { text } = applyRedactions(before, source ? fitSelections(before, spans) : spans);
    if (text === before) return [];
    if (!source) return [{ from, root, text }];
    const parsed = await parsing(source.format).make(text);
    const kept = { format: source.format, parsed: asJson(parsed) };
    const anchors = await cutAnchors(context, from, source, parsed, latest);
    return [{ from, root, text, kept }, ...(anchors ? [anchors] : [])];
  }
  const cuts = new Map<Commitment, Cut>();
  // A name may stand in every edition, and each is parsed again.
  for (const part of chunks(hits, KEEPERS_THREADS)) {
    for (const [own, anchors] of await Promise.all(part.map(cutFrom))) {
      // Anchors that were made afresh from their document are not cut as a text too.
      if (own && !cuts.has(own.from)) cuts.set(own.from, own);
      if (anchors) cuts.set(anchors.from, anchors);
    }
  }
  return [...cuts.values()];
}

/** Anchors are made of headings' words, of which a phrase may cover only some. */
async function cutAnchors(
  { bodies }: Context,
  from: Commitment,
  { format, anchors: root, clauses }: NonNullable<Place['source']>,
  after: ParsedDocument,
  latest: (body: Commitment) => Commitment,
): Promise<Cut | null> {
  const body = latest((await bodies.review.current(root))?.commitment ?? root);
  const [before, anchors] = await Promise.all([
    bodies.review.rendering(from, parsing(format)),
    bodies.review.text(body),
  ]);
  if (!before || anchors.state !== 'shown') return null;
  const ids = listIn(clauses);
  const known = identify(before.clauses, { ids, anchors: anchors.text, ratified: [] });
  const text = reissuedAnchors(ids, known, after.clauses);
  return text === anchors.text ? null : { from: body, root, text };
}

export interface Reissued {
  from: Commitment;
  to: Commitment;
}

const TEXTS_AN_ENTRY = 400;

/** Stores cuts, each with a fresh salt: the old salt and hash would let the words be guessed. */
export function storeCuts(act: Act, cuts: Cut[], audience: 'public' | 'review'): Reissued[] {
  const stored = cuts.map((cut) => ({ ...cut, to: act.text(cut.text, audience) }));
  for (let at = 0; at < stored.length; at += TEXTS_AN_ENTRY) {
    const part = stored.slice(at, at + TEXTS_AN_ENTRY);
    act.append(
      reissuesCut,
      { reissues: part.map(({ from, root }) => ({ from, root })) },
      Object.fromEntries(part.map(({ to }, index) => [`text${index}`, to])),
    );
  }
  for (const { to, kept } of stored) if (kept) act.keep(to, parsing(kept.format).name, kept.parsed);
  return stored.map(({ from, to }) => ({ from, to }));
}

/** From here on each reissue is served, and the text before it is restricted. */
export async function swapIn(act: Act, reissues: Reissued[]): Promise<void> {
  if (reissues.length === 0) return;
  await act.move(
    reissues.map(({ from }) => from),
    'restricted',
    'restriction',
  );
  act.append(bodiesReissued, { reissues }, {});
}

/** Redacts at once, for words whose removal has been approved. Each text keeps its audience. */
export async function cutNow(act: Act, phrases: Phrase[], accepts: Accepts): Promise<Reissued[]> {
  if (phrases.length === 0) return [];
  await act.settle();
  const cuts = await planCuts(act, phrases, accepts);
  const info = await act.bodies.info(cuts.map(({ from }) => from));
  const reissues = (['public', 'review'] as const).flatMap((audience) =>
    storeCuts(
      act,
      cuts.filter(({ from }) => info.get(from)?.audience === audience),
      audience,
    ),
  );
  await swapIn(act, reissues);
  return reissues;
}
