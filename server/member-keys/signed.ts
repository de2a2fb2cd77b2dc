import { badField } from '@/lib/refusal';
import { ballotStatement, isSigned, type SignedChoices } from '@/lib/signing/statements';
import { splitPositions } from '@/lib/votes/position';
import type { Context } from '../runner/context';
import type { Prisma } from '../store/generated/sqlite/client';

export async function siteId({ db }: Context): Promise<string> {
  const { hash } = await db.entry.findUniqueOrThrow({ where: { index: 0 } });
  return Buffer.from(hash).toString('base64url');
}

/** The last change to an account's key, or the last before an entry. */
export const keyOf = ({ db }: Context, account: string, before?: number) =>
  db.memberKey.findFirst({ where: { account, entry: { lt: before } }, orderBy: { entry: 'desc' } });

export const statementFor = async (context: Context, account: string, ballot: SignedChoices) =>
  ballotStatement({ site: await siteId(context), account, ...ballot });

/** Refuses a signature that is not the caller's own, on exactly this ballot. */
export async function checkSignature(
  context: Context,
  ballot: SignedChoices,
  signature: string,
): Promise<void> {
  const { id, relayedBy } = context.self;
  const key = (await keyOf(context, id))?.key;
  if (relayedBy)
    throw badField('signing.relayed', 'signature', 'A relayed ballot cannot be signed.');
  if (!key)
    throw badField('signing.no-key', 'signature', 'Register a key before you sign with it.');
  const statement = await statementFor(context, id, ballot);
  if (await isSigned(statement, signature, key)) return;
  throw badField('signing.ballot', 'signature', `This is not your key’s signature of ${statement}`);
}

/** A token alone must not undo what a key signed, for as long as the member has a key. */
export async function refuseUnsigned(context: Context): Promise<void> {
  if (!(await keyOf(context, context.self.id))?.key) return;
  throw badField('signing.unsigned', 'signature', 'Only a signed ballot can replace a signed one.');
}

/** Signed ballots whose rounds have closed, each checked again from what the record holds. */
export async function signedBallots(context: Context, where: Prisma.BallotWhereInput = {}) {
  const { db } = context;
  const ballots = await db.ballot.findMany({
    where: { ...where, signature: { not: null }, round: { state: 'closed' } },
    include: { round: true, choices: true },
  });
  return Promise.all(
    ballots.map(async ({ entry, memberId, round, choices, judgement, replacesId, signature }) => {
      const account =
        (await db.member.findUniqueOrThrow({ where: { id: memberId } })).accountId ?? '';
      const registered = await keyOf(context, account, entry);
      const statement = await statementFor(context, account, {
        ...{ motion: round.motionId, round: round.id, judgement, replaces: replacesId },
        choices: choices.map(({ itemId, positions }) => ({
          item: itemId,
          positions: splitPositions(positions),
        })),
      });
      const key = registered?.key ?? null;
      const holds =
        key !== null && signature !== null && (await isSigned(statement, signature, key));
      return {
        entry,
        account,
        statement,
        signature,
        key,
        keyEntry: registered?.entry ?? null,
        holds,
      };
    }),
  );
}
