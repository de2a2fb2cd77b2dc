import { z } from 'zod';
import type { Commitment } from '@/lib/log/entry';
import { isErasable } from '@/lib/redaction/marks';
import { sameTextFinder } from '@/lib/redaction/same-text';
import { notFound, refuse } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { marksOf, pendingDrafts } from '../drafts/drafts';
import { inAudience, pendingCandidates } from '../review/candidates';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { listIn } from '../store/lists';
import { cutNow } from '../withdrawals/cut';
import { originalErased } from './kinds';
import { findRedactions, withOriginals } from './redactions';

const holds = (text: string, words: string) => sameTextFinder(text)(words).length > 0;

/** Replaced drafts and the texts from before a reissue: out of sight, but holding the words still. */
async function hiddenCopies(act: Act, words: string): Promise<Commitment[]> {
  const drafts = await act.db.draft.findMany({
    select: { sourceBody: true, anchorsBody: true, summaryBody: true },
  });
  const reissues = await act.db.reissue.findMany({ select: { fromBody: true, toBody: true } });
  const all = new Set([...drafts, ...reissues].flatMap((row) => Object.values(row)));
  // A withdrawn text is no copy: it may be the only one of an edition, and can still be restored.
  for (const { bodies } of await act.db.withdrawal.findMany({ where: { state: 'kept' } }))
    for (const body of listIn(bodies)) all.delete(body);
  const copies: Commitment[] = [];
  for (const body of await inAudience(act, [...all], 'restricted')) {
    const text = (await act.consult([body]))(body);
    if (text.state === 'shown' && holds(text.text, words)) copies.push(body);
  }
  return copies;
}

export const erase = command({
  summary: 'Destroys the original of a personal redaction, with the hidden copies that hold it.',
  does: 'erase',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ redaction: id }),
  async run(act, input) {
    const [row] = await findRedactions(act, [input.redaction]);
    if (!row) throw notFound('redaction');
    if (!isErasable(row.category)) {
      throw refuse(
        'redactions.not-personal',
        'Only the original of personal or private information can be erased.',
        'Any other original stays restricted.',
      );
    }
    const drafted = new Set(
      (await pendingDrafts(act)).flatMap(marksOf).map((mark) => mark.redaction),
    );
    const isNeeded = ({ id, state, removal }: typeof row) =>
      state !== 'published' && (drafted.has(id) || removal === 'pending');
    if (isNeeded(row)) {
      throw refuse(
        'redactions.pending',
        'This redaction still waits for review, which needs its original.',
        'Erase it once it is published.',
      );
    }
    const [known] = await withOriginals(act, [row]);
    if (!known?.original) return;
    if (
      (await act.db.withdrawal.count({ where: { state: 'open' } })) > 0 ||
      (await pendingCandidates(act, 'withdrawal')).length > 0
    ) {
      throw refuse(
        'redactions.withdrawn',
        'A withdrawal is under review. Its texts need this original to come back without the words.',
        'Settle the withdrawal, then erase.',
      );
    }

    // Findings and notes of reviews may quote it. They are reissued, so that the rest of them stays.
    const pending = new Set((await pendingCandidates(act)).flatMap(({ bodies }) => bodies));
    await cutNow(
      act,
      [{ words: known.original, category: known.category }],
      ({ isPublic, commitment }) => !isPublic && !pending.has(commitment),
    );
    await act.settle();
    const others = await act.db.redaction.findMany({
      where: { erased: false, id: { not: row.id } },
    });
    const alike = await withOriginals(
      act,
      others.filter((one) => isErasable(one.category) && !isNeeded(one)),
    );
    const words = known.original;
    const holders = new Set(
      alike.filter(({ original }) => holds(original ?? '', words)).map(({ id }) => id),
    );
    const erased = [row, ...others.filter(({ id }) => holders.has(id))];
    await act.erase([
      ...erased.map(({ originalBody }) => originalBody),
      ...(await hiddenCopies(act, words)),
    ]);
    for (const { id } of erased) act.append(originalErased, { id }, {});
  },
});
