import { z } from 'zod';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { checkExpiry, checkLease, grantName, STATE_WORDS, stateOf } from '@/lib/grants/grant';
import { GRANT_SCOPES, scopesIn } from '@/lib/grants/scopes';
import { badField, notFound, refuse } from '@/lib/refusal';
import { id, revision, time } from '@/lib/schema';
import { findHolder } from '../offices/holders';
import { note, noteIn, toReview } from '../offices/notes';
import { byArchitect } from '../offices/offices';
import { asOneself, relayable } from '../offices/seats';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { grantIssued, grantLeased, grantRevoked, grantStopped } from './kinds';

export async function findGrant(context: Context, number: number) {
  const row = await context.db.grant.findUnique({ where: { number }, include: { parent: true } });
  if (!row) throw notFound('grant');
  return { ...row, state: stateOf(row, (time) => context.reached(time)) };
}

type Found = Awaited<ReturnType<typeof findGrant>>;

export const nextGrant = async ({ db }: Act) =>
  ((await db.grant.aggregate({ _max: { number: true } }))._max.number ?? 0) + 1;

const notYours = (reason: string) =>
  refuse('grants.not-yours', reason, 'Ask the architect.', { status: 403 });

const hasEnded = (grant: Found) =>
  refuse(
    'grants.ended',
    `${grantName(grant)} is ${STATE_WORDS[grant.state]}.`,
    'Nothing more can be done under it.',
  );

const terms = {
  holder: id,
  scopes: z
    .array(z.enum(GRANT_SCOPES))
    .min(1, 'Choose at least one.')
    .transform((scopes) => [...new Set(scopes)]),
  uses: z
    .int()
    .min(1, 'Give at least one use, or no limit.')
    .max(1_000_000)
    .optional()
    .describe('How many commands it allows. Left out, only its expiry limits it.'),
  purpose: note.describe('Public after review.'),
};

async function checkHolder(act: Act, holder: string): Promise<void> {
  if (holder === act.self.id || holder === act.self.relayedBy)
    throw badField('grants.self', 'holder', 'Nobody grants anything to themselves.');
  await findHolder(act, holder);
}

export const issue = command({
  summary: 'Lets an account run the commands of some scopes until a hard expiry.',
  does: 'grant',
  ...byArchitect,
  input: z.object({
    ...terms,
    until: time.describe('The first second in which it no longer holds. It cannot be extended.'),
    leasable: z.boolean().default(false).describe('Whether its holder may lease it to helpers.'),
    stage: revision.optional().describe('A stage of handover, whose reversal revokes it.'),
  }),
  async run(act, { purpose, ...input }) {
    await checkHolder(act, input.holder);
    checkExpiry(input.until, act.now);
    if (input.stage !== undefined) {
      const stage = await act.db.handoverStage.findUnique({ where: { number: input.stage } });
      if (!stage?.beganAt || stage.outcome === 'reversed')
        throw badField(
          'grants.stage',
          'stage',
          'Choose a stage that has begun and is not reversed.',
        );
    }
    const grant = await nextGrant(act);
    const texts = { purpose: act.text(purpose, 'review') };
    await toReview(act, act.append(grantIssued, { ...input, grant }, texts), 'purpose');
    return { grant };
  },
});

export const lease = command({
  summary:
    'Lends part of the caller’s grant to a helper: never wider or longer, and ending with it.',
  does: 'grant',
  ...asOneself,
  input: z.object({
    ...relayable,
    grant: revision,
    ...terms,
    until: time.optional().describe('Left out, it expires with its grant.'),
  }),
  async run(act, { holder, scopes, uses, purpose, ...input }) {
    const parent = await findGrant(act, input.grant);
    if (parent.holder !== act.self.id) throw notYours('Only its holder can lease a grant.');
    if (parent.state !== 'in-force') throw hasEnded(parent);
    if (!parent.leasable) {
      throw refuse(
        'grants.not-leasable',
        `${grantName(parent)} cannot be leased.`,
        'Ask the architect to give your helper a grant.',
      );
    }
    await checkHolder(act, holder);
    const lent = { scopes, uses, until: input.until ?? parent.until };
    checkLease(lent, { ...parent, scopes: scopesIn(parent.scopes) });
    checkExpiry(lent.until, act.now);
    const grant = await nextGrant(act);
    const facts = { ...lent, grant, holder, parent: parent.number };
    const texts = { purpose: act.text(purpose, 'review') };
    await toReview(act, act.append(grantLeased, facts, texts), 'purpose');
    return { grant };
  },
});

const ending = { grant: revision, reason: note.optional().describe('Public after review.') };

async function end(act: Act, grant: Found, reason: string | undefined): Promise<void> {
  if (grant.state !== 'in-force') throw hasEnded(grant);
  const texts = { reason: noteIn(act, reason) };
  await toReview(act, act.append(grantRevoked, { grant: grant.number }, texts), 'reason');
}

export const revoke = command({
  summary: 'Ends a grant and its leases at once. That their work has stopped is verified apart.',
  does: 'protect',
  allow: AUTHORIZED,
  input: z.object(ending),
  run: async (act, { grant, reason }) => end(act, await findGrant(act, grant), reason),
});

export const close = command({
  summary: 'Gives up the caller’s own grant, or ends a lease that they gave.',
  does: 'protect',
  ...asOneself,
  input: z.object({ ...relayable, ...ending }),
  async run(act, input) {
    const grant = await findGrant(act, input.grant);
    if (![grant.holder, grant.parent?.holder].includes(act.self.id))
      throw notYours('You neither hold this grant nor leased it out.');
    await end(act, grant, input.reason);
  },
});

export const confirmStopped = command({
  summary: 'Records having seen that whatever ran under an ended grant has stopped.',
  does: 'protect',
  ...asOneself,
  input: z.object({
    ...relayable,
    grant: revision,
    evidence: note.describe('What was checked. Public after review.'),
  }),
  async run(act, input) {
    const { self } = act;
    const grant = await findGrant(act, input.grant);
    if (grant.holder === self.id || grant.holder === self.relayedBy)
      throw notYours('Its holder’s own word does not verify that the work has stopped.');
    if (grant.parent?.holder !== self.id && !holdsAny(self, [...AUTHORIZED, 'verifier']))
      throw notYours('A verifier, an authorized person or whoever gave the lease verifies this.');
    if (grant.state === 'in-force')
      throw refuse('grants.in-force', `${grantName(grant)} is still in force.`, 'Revoke it first.');
    if (grant.stoppedAt !== null)
      throw refuse('grants.stopped', 'It is verified stopped already.', 'Nothing more is needed.');
    const texts = { evidence: act.text(input.evidence, 'review') };
    await toReview(act, act.append(grantStopped, { grant: grant.number }, texts), 'evidence');
  },
});
