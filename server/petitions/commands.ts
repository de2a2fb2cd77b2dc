import { z } from 'zod';
import { OUTCOMES } from '@/lib/petitions/petition';
import { notFound, refuse } from '@/lib/refusal';
import { id, line, prose } from '@/lib/schema';
import { newId } from '../ids';
import { offerToo, ownWords } from '../review/words';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { relayable } from '../votes/opening';
import { petitionAnswered, petitionMade, petitionPublished } from './kinds';

export async function findPetition({ db }: Context, where: { id: string } | { number: number }) {
  const petition = await db.petition.findUnique({ where });
  if (!petition) throw notFound('petition');
  return petition;
}

export const petitionWords = ownWords({
  subject: 'petition',
  does: 'record',
  title: async (context, id) =>
    `The words of petition ${(await findPetition(context, { id })).number}`,
  labels: { title: 'Subject', text: 'Petition', answer: 'Answer' },
  publish(act, candidates, review) {
    for (const { target: id } of candidates) act.append(petitionPublished, { id, review }, {});
  },
});

export const make = command({
  summary: 'Petitions the architect. It needs no approval, and nothing can block or discard it.',
  does: 'record',
  allow: ['member'],
  relay: ['architect'],
  // A key pasted into it must not be what turns a petition away.
  secrets: 'scrub',
  input: z.object({ ...relayable, title: line(), text: prose(20_000) }),
  async run(act, input) {
    const made = { id: newId(), number: (await act.db.petition.count()) + 1 };
    const [title, text] = [act.text(input.title, 'review'), act.text(input.text, 'review')];
    act.append(petitionMade, made, { title, text });
    await offerToo(act, petitionWords.subject, made.id, [title, text]);
    return made;
  },
});

export const answer = command({
  summary: 'Answers a petition. The outcome is public at once, the words after a review.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  secrets: 'scrub',
  input: z.object({ id, outcome: z.enum(OUTCOMES), answer: prose(20_000) }),
  async run(act, { id, outcome, ...input }) {
    if ((await findPetition(act, { id })).answeredAt !== null) {
      throw refuse(
        'petition.answered',
        'This petition has been answered already.',
        'The member may petition again.',
      );
    }
    const answer = act.text(input.answer, 'review');
    act.append(petitionAnswered, { id, outcome }, { answer });
    await offerToo(act, petitionWords.subject, id, [answer]);
  },
});
