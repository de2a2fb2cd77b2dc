// Redaction after the fact. All removals that wait share one candidate, so that two of them can
// never make rival reissues of one text.
import { textOr } from '@/lib/bodies/text';
import type { Commitment } from '@/lib/log/entry';
import { CATEGORY_WORDS, findMarks } from '@/lib/redaction/marks';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { excerpt } from '@/lib/redaction/view';
import { badField, refuse } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { SECRET_MARK } from '@/lib/secrets/scrub';
import { counted } from '@/lib/words';
import {
  approvalHolds,
  describeRedactions,
  passage,
  publishRedactions,
  recordRedaction,
  withOriginals,
} from '../redactions/redactions';
import { cutReports } from '../errata/reports';
import { drop, offer, pendingCandidates } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { rowsWith } from '../store/select';
import { cutNow, findPhrases, planCuts, storeCuts, swapIn, type Phrase } from './cut';
import { removalDropped, removalProposed, removalPublished } from './kinds';
import { placesOf } from './places';

const TARGET = 'pending-removals';

export const pendingRemoval = async (context: Context) =>
  (await pendingCandidates(context, 'removal', TARGET)).at(0);

export const removalsIn = ({ db }: Context, removal: 'pending' | 'published') =>
  db.redaction.findMany({ where: { removal }, orderBy: { entry: 'asc' } });

export async function phrasesIn(act: Act, state: 'pending' | 'published') {
  const known = await withOriginals(act, await removalsIn(act, state));
  return known.flatMap(({ id, original: words, category }) =>
    words ? { id, words, category } : [],
  );
}

async function reissuesIn({ db }: Context, bodies: Commitment[] = []) {
  const reissues = await rowsWith(db, 'Reissue', 'toBody', bodies);
  const rows = new Map(reissues.map((row) => [row.toBody, row.fromBody]));
  return bodies.map((to) => ({ from: rows.get(to) ?? '', to }));
}

export const pendingBodies = async (context: Context) =>
  new Set((await pendingCandidates(context)).flatMap(({ bodies }) => bodies));

/** Cuts the phrases from all that is public or waits for review, but for the bodies in `except`. */
export async function planRemoval(context: Context, phrases: Phrase[], except: Commitment[] = []) {
  const [earlier, pending] = await Promise.all([pendingRemoval(context), pendingBodies(context)]);
  const waiting = await reissuesIn(context, earlier?.bodies);
  const latest = new Map(waiting.map(({ from, to }) => [from, to]));
  const first = new Map(waiting.map(({ from, to }) => [to, from]));
  const cuts = await planCuts(
    context,
    phrases,
    ({ commitment, isPublic }) =>
      (isPublic || pending.has(commitment)) &&
      !latest.has(commitment) &&
      !except.includes(commitment),
    (body) => latest.get(body) ?? body,
  );
  const superseded = new Set(cuts.map(({ from }) => from));
  return {
    earlier: earlier?.id,
    kept: earlier?.bodies.filter((body) => !superseded.has(body)) ?? [],
    cuts: cuts.map((cut) => ({ ...cut, from: first.get(cut.from) ?? cut.from })),
  };
}

/** The phrases that stand in a public or pending text, other than the bodies in `except`. */
export async function standingElsewhere<One extends Phrase>(
  context: Context,
  phrases: One[],
  except: Commitment[],
) {
  if (phrases.length === 0) return [];
  const [removal, pending] = await Promise.all([pendingRemoval(context), pendingBodies(context)]);
  // A reissue holds no words that the text which it was cut from lacks.
  const skipped = new Set([...except, ...(removal?.bodies ?? [])]);
  const hits = await findPhrases(
    context,
    phrases,
    ({ commitment, isPublic }) => (isPublic || pending.has(commitment)) && !skipped.has(commitment),
  );
  const found = new Set<One>();
  for (const { text } of hits) {
    if (found.size === phrases.length) break;
    const find = sameTextFinder(text);
    for (const phrase of phrases) if (find(phrase.words).length > 0) found.add(phrase);
  }
  return phrases.filter((phrase) => found.has(phrase));
}

export type RemovalPlan = Awaited<ReturnType<typeof planRemoval>>;

export async function proposeRemoval(act: Act, redactions: string[], plan: RemovalPlan) {
  if ((await pendingRemoval(act))?.id !== plan.earlier) {
    throw refuse(
      'removal.stale',
      'Another removal was proposed at the same moment.',
      'Send this one again.',
    );
  }
  const reissues = storeCuts(act, plan.cuts, 'review');
  act.append(removalProposed, { redactions }, {});
  await offer(act, 'removal', TARGET, [...plan.kept, ...reissues.map(({ to }) => to)]);
}

/** Gives up one removal. The others shared its reissues, so theirs are cut afresh. */
export async function callOffRemoval(act: Act, redaction: string) {
  const candidate = await pendingRemoval(act);
  if (!candidate) return;
  // A scrubbed secret cannot be looked for again, so its removal cannot stay proposed.
  const others = (await phrasesIn(act, 'pending')).filter(
    ({ id, words }) => id !== redaction && !words.includes(SECRET_MARK),
  );
  await drop(act, candidate);
  if (others.length === 0) return;
  await act.settle();
  await proposeRemoval(
    act,
    others.map(({ id }) => id),
    await planRemoval(act, others),
  );
}

export const redact = command({
  summary: 'Proposes to take words out of every text that is public or waits for review.',
  does: 'protect',
  allow: ['clerk'],
  relay: ['architect'],
  secrets: 'own',
  input: passage.extend({ relayFor: id.optional() }),
  prepare: (input, context) => planRemoval(context, [input]),
  async run(act, input, plan) {
    if (plan.cuts.length === 0) {
      const message =
        'These words stand in no public or pending text, or are being removed already.';
      throw badField('removal.not-found', 'words', message);
    }
    const redaction = await recordRedaction(act, input);
    await proposeRemoval(act, [redaction], plan);
    return { redaction, texts: plan.cuts.length };
  },
});

/** What waits to be removed, with the passages of each reissue that differ. */
export async function describeRemoval(context: Context) {
  const reissues = await reissuesIn(context, (await pendingRemoval(context))?.bodies);
  const text = await context.bodies.review.texts(reissues.flatMap(({ from, to }) => [from, to]));
  const placeOf = await placesOf(
    context,
    reissues.map(({ to }) => to),
  );
  const texts = reissues.flatMap(({ from, to }) => {
    const [before, after] = [text(from), text(to)];
    // A text that was replaced or withdrawn meanwhile gets no reissue.
    if (before.state !== 'shown' || after.state !== 'shown') return [];
    const passages = (whole: string) => findMarks(whole).map((mark) => excerpt(whole, mark));
    const old = new Set(passages(before.text));
    return {
      label: placeOf(to).label,
      passages: passages(after.text).filter((one) => !old.has(one)),
    };
  });
  // Most editions hold the words in the same passages, which need reading only once.
  const alike = new Map<string, (typeof texts)[number]>();
  for (const { label, passages } of texts) {
    const key = passages.join('\n');
    const earlier = alike.get(key)?.label;
    alike.set(key, { label: earlier ? `${earlier}; ${label}` : label, passages });
  }
  const redactions = await describeRedactions(context, await removalsIn(context, 'pending'));
  return { redactions, count: texts.length, texts: [...alike.values()] };
}

const LEFT_OUT = 'The words to be removed also stand in an item that is left out of this review.';

export const removals: Reviewable = {
  subject: 'removal',
  ownWork: true,
  does: 'protect',
  async preview(context) {
    const { redactions, count, texts } = await describeRemoval(context);
    return {
      title: `Removal of ${counted(redactions.length, 'passage')} from ${counted(count, 'text')}`,
      wording: [],
      parts: [
        ...redactions.map(({ category, reason }) => ({
          label: `Redaction (${CATEGORY_WORDS[category]}), for this reason`,
          text: textOr(reason),
        })),
        ...texts.map(({ label, passages }) => ({
          label: `${label} (all else in it stays as it is)`,
          text: passages.join('\n'),
        })),
      ],
    };
  },
  async holds(context, candidate) {
    const outside = (await pendingCandidates(context)).filter(({ review }) => review === null);
    const sources = new Set((await reissuesIn(context, candidate.bodies)).map(({ from }) => from));
    return [
      ...approvalHolds(await removalsIn(context, 'pending'), 'of what is already public'),
      ...(outside.some(({ bodies }) => bodies.some((body) => sources.has(body))) ? [LEFT_OUT] : []),
    ];
  },
  async holdsOthers(context, candidate, inReview) {
    const sources = new Set((await reissuesIn(context, candidate.bodies)).map(({ from }) => from));
    return inReview.some(({ bodies }) => bodies.some((body) => sources.has(body)))
      ? [
          'An item holds words whose removal is not in this review. The clerk submits both together.',
        ]
      : [];
  },
  async publish(act, candidates, review) {
    const [rows, phrases] = [await removalsIn(act, 'pending'), await phrasesIn(act, 'pending')];
    const reviewed = await reissuesIn(
      act,
      candidates.flatMap(({ bodies }) => bodies),
    );
    const info = await act.bodies.info(reviewed.flatMap(({ from, to }) => [from, to]));
    const isPublic = (body: Commitment) => info.get(body)?.audience === 'public';
    const current = reviewed.filter(({ from, to }) => isPublic(from) && isPublic(to));
    const stale = reviewed.filter(({ from }) => !isPublic(from)).map(({ to }) => to);
    await swapIn(act, current);
    await act.move(stale, 'restricted', 'restriction');

    // The words may have come into further texts since the reissues were cut.
    const late = await cutNow(act, phrases, (text) => text.isPublic);
    const pending = await pendingBodies(act);
    if ((await findPhrases(act, phrases, ({ commitment }) => pending.has(commitment))).length > 0) {
      throw refuse('removal.left-out', LEFT_OUT, 'Have the clerk put it in, or discard it.');
    }

    const sources = [...current, ...late].map(({ from }) => from);
    const text = await act.consult(sources);
    const holders = new Map(phrases.map(({ id }) => [id, [] as Commitment[]]));
    for (const body of sources) {
      const find = sameTextFinder(textOr(text(body), ''));
      for (const { id, words } of phrases) if (find(words).length > 0) holders.get(id)?.push(body);
    }
    let number = await act.db.withdrawal.count();
    for (const { id, category } of await withOriginals(act, rows)) {
      // A scrubbed secret cannot be looked for again.
      const bodies = holders.get(id)?.length ? (holders.get(id) ?? []) : sources;
      act.append(removalPublished, { id, number: ++number, category, bodies, review }, {});
    }
    await cutReports(act, phrases);
    publishRedactions(act, rows);
  },
  async dropped(act) {
    const redactions = (await removalsIn(act, 'pending')).map(({ id }) => id);
    act.append(removalDropped, { redactions }, {});
  },
};
