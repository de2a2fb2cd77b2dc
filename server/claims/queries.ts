import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { lastStep, openTrial } from '@/lib/claims/course';
import type { Rung, State } from '@/lib/claims/ladder';
import { flagsIn } from '@/lib/claims/lint';
import { bodiesOf, partsOf } from '@/lib/claims/steps';
import { closingTime, owesSteelman, turnsIn } from '@/lib/claims/turns';
import { claimView, struckView, type ClaimLine, type Reading } from '@/lib/claims/view';
import { claimPath } from '@/lib/claims/words';
import { pageOf, paging } from '@/lib/schema';
import type { Searchable } from '@/lib/search/search';
import { accountNames, byline } from '../accounts/actor';
import type { Way } from '../bodies/way';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { familiesOf, familyNames } from './families';
import { openWording } from './filing';
import { claimNumber, findClaim, findClaims, type Claim } from './record';

export async function readingOf(context: Context, way: Way, claims: Claim[]): Promise<Reading> {
  const steps = claims.flatMap(({ steps }) => steps);
  const [text, name, family] = await Promise.all([
    way.texts(bodiesOf(steps)),
    accountNames(context, [
      ...steps.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
      ...claims.flatMap(({ recused, trials }) =>
        [recused, trials.map((one) => one.members)].flat(2),
      ),
    ]),
    familyNames(context),
  ]);
  return { text, name, family, byline: (step) => byline(name, step.actor, step.relayedBy) };
}

async function describe(context: Context, way: Way, claim: Claim) {
  const sealed = lastStep(claim, 'preregistered')?.texts.preregistration;
  const reading = await readingOf(context, way, [claim]);
  const salt = sealed ? await context.bodies.provingSalt(sealed) : null;
  return { view: claimView(claim, reading, salt), reading };
}

async function listed(context: Context, way: Way, page: { cursor?: number; limit: number }) {
  const rows = await context.db.claim.findMany({
    where: { number: { lt: page.cursor } },
    orderBy: { number: 'desc' },
    take: page.limit + 1,
  });
  const { items, next } = pageOf(rows, page.limit, ({ number }) => number);
  const [text, name] = await Promise.all([
    way.texts(items.map(({ statementBody }) => statementBody)),
    accountNames(
      context,
      items.flatMap(({ author, relayedBy }) => [author, relayedBy]),
    ),
  ]);
  return {
    next,
    items: items.map((row): ClaimLine => ({
      ...{ number: row.number, filedAt: row.filedAt, inTrial: row.inTrial },
      ...{ rung: row.rung as Rung, state: row.state as State },
      statement: text(row.statementBody),
      by: byline(name, row.author, row.relayedBy),
    })),
  };
}

export const list = query({
  summary: 'The claims, newest first, each with its rung.',
  allow: 'anyone',
  input: z.object(paging),
  run: (context, page) => listed(context, context.bodies.public, page),
});

export const get = query({
  summary: 'One claim: why it stands where it does, what its next rung needs, and its trials.',
  allow: 'anyone',
  input: z.object({ claim: claimNumber }),
  async run(context, { claim: number }) {
    const claim = await findClaim(context, { number });
    return (await describe(context, context.bodies.public, claim)).view;
  },
});

export const struck = query({
  summary: 'The struck claims, the latest first, each with its cause and who caught it.',
  allow: 'anyone',
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const claims = await findClaims(context, {
      where: { struckIn: { not: null, lt: cursor } },
      orderBy: { struckIn: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(claims, limit, ({ standing }) => standing.step.entry);
    const reading = await readingOf(context, context.bodies.public, items);
    return { next, items: items.map((claim) => struckView(claim, reading)) };
  },
});

const TAKING_PART = ['member', ...REVIEWERS] as const;

/** Members read what waits for review, so that a trial need not wait. Nobody reads what is sealed. */
const unreviewed = ({ bodies }: Context) => bodies.holding(new Set());

export const board = query({
  summary: 'The claims, newest first, with the words that still wait for review.',
  allow: TAKING_PART,
  input: z.object(paging),
  run: (context, page) => listed(context, unreviewed(context), page),
});

export const desk = query({
  summary:
    'A claim as those who try it read it, with every turn that is open now. A turn’s move is the command claims.<move>.',
  allow: TAKING_PART,
  input: z.object({ claim: claimNumber }),
  async run(context, { claim: number }) {
    const claim = await findClaim(context, { number });
    const { view, reading } = await describe(context, unreviewed(context), claim);
    const trial = openTrial(claim);
    const wording = partsOf(claim.wording).map(({ label, body }) => ({
      label,
      text: textOr(reading.text(body), ''),
    }));
    const closing = closingTime(claim, context.self.id);
    return {
      claim: view,
      author: claim.author,
      recused: claim.recused,
      /** When the trial will count as stalled, if the caller must wait for that to close a stage. */
      closesFrom: closing === null || context.reached(closing) ? null : closing,
      /** What `claims.reword` expects, for as long as the claim can be reworded. */
      revision: (await openWording(context, claim)) && claim.wording.entry,
      flags: flagsIn(view.rung === 4 ? [] : wording),
      turns: turnsIn(claim, await familiesOf(context)).map((turn) => ({
        ...turn,
        name: reading.name(turn.member),
        steelman: turn.move === 'object' && !!trial && owesSteelman(trial, turn.member),
      })),
    };
  },
});

export async function searchableClaims(context: Context): Promise<Searchable[]> {
  const claims = await findClaims(context, {});
  const text = await context.bodies.public.texts(bodiesOf(claims.flatMap(({ steps }) => steps)));
  return claims.map(({ number, wording, steps }) => ({
    href: claimPath(number),
    source: 'Claims',
    label: `Claim ${number}`,
    title: textOr(text(wording.texts.statement), ''),
    text: bodiesOf(steps)
      .filter((body) => body !== wording.texts.statement)
      .map((body) => textOr(text(body), ''))
      .join(' ')
      .replace(/\s+/g, ' '),
  }));
}
