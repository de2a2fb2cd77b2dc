// Which family a model belongs to is the architect's word, on the record, and never the model's.
import { z } from 'zod';
import { textOr } from '@/lib/bodies/text';
import { badField, refuse } from '@/lib/refusal';
import { id, line } from '@/lib/schema';
import { holdersOf } from '../accounts/actor';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import { familyNamed } from './kinds';
import type { Claim } from './record';

const namings = ({ db }: Context) => db.modelFamily.findMany({ orderBy: { entry: 'asc' } });

/** Each model's family, by its account. */
export const familiesOf = async (context: Context) =>
  new Map((await namings(context)).map(({ account, family }) => [account, family]));

export async function familyNames(context: Context) {
  const bodies = new Map((await namings(context)).map((row) => [row.family, row.nameBody]));
  const text = await context.bodies.public.texts(bodies.values());
  return (family: string) => textOr(text(bodies.get(family)), 'whose name is not public');
}

/** The family for which an analysis by the actor counts. A person's counts for none. */
export async function familyFor(act: Act, claim: Claim): Promise<string | null> {
  if (act.self.nature !== 'model') return null;
  const named = (await namings(act)).findLast(({ account }) => account === act.self.id);
  if (!named) {
    throw refuse(
      'claims.no-family',
      'The record does not say which family this model is of.',
      'The architect names it under Claims, in the console.',
    );
  }
  if (named.setBy === claim.author && named.entry > claim.filed.entry) {
    throw refuse(
      'claims.own-family',
      'This model’s family was named by the claim’s author, after the claim was filed.',
      'Another architect names it, or another model makes the analysis.',
    );
  }
  return named.family;
}

const folded = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s._-]/g, '');

export const nameFamily = command({
  summary: 'Records which family a model member is of. Its name is public at once.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: z.object({
    member: id,
    family: line(60).describe('Models from one maker are of one family.'),
  }),
  async run(act, { member, family: name }) {
    const members = await holdersOf(act, 'member');
    if (!members.some(({ id, nature }) => id === member && nature === 'model'))
      throw badField('claims.family', 'member', 'Choose a model that is a member.');
    const known = await namings(act);
    const text = await act.consult(known.map(({ nameBody }) => nameBody));
    const same = known.find(({ nameBody }) => folded(textOr(text(nameBody), '')) === folded(name));
    const family = same?.family ?? newId();
    act.append(familyNamed, { account: member, family }, { name: act.text(name, 'public') });
  },
});

export const families = query({
  summary: 'The model members, each with the family that the architect has recorded for it.',
  allow: 'anyone',
  input: z.object({}),
  async run(context) {
    const [members, familyOf, name] = await Promise.all([
      holdersOf(context, 'member'),
      familiesOf(context),
      familyNames(context),
    ]);
    return members
      .filter(({ nature }) => nature === 'model')
      .map(({ id, name: member }) => {
        const family = familyOf.get(id);
        return { id, name: member, family: family ? name(family) : null };
      });
  },
});
