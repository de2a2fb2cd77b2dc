import { z } from 'zod';
import { badField, notFound } from '@/lib/refusal';
import { id } from '@/lib/schema';
import { isSigned, keyStatement, publicKey, signature } from '@/lib/signing/statements';
import { JUDGEMENTS } from '@/lib/votes/motion-view';
import { position } from '@/lib/votes/position';
import { standingBallot } from '@/lib/votes/turns';
import { accountNames } from '../accounts/actor';
import { defineKind } from '../log/kind';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { seated } from '../votes/voting';
import { keyOf, signedBallots, siteId, statementFor } from './signed';

const keyRegistered = defineKind({
  name: 'member-key.registered',
  facts: z.object({
    account: id,
    key: publicKey,
    signature,
    formerSignature: signature.optional(),
  }),
  project: (db, { index: entry, time, data: { account, key } }) =>
    db.memberKey.create({ data: { entry, time, account, key } }),
});

const keyRemoved = defineKind({
  name: 'member-key.removed',
  facts: z.object({ account: id }),
  project: (db, { index: entry, time, data }) =>
    db.memberKey.create({ data: { entry, time, ...data } }),
});

async function registering(context: Context, key: string) {
  const account = context.self.id;
  const last = await keyOf(context, account);
  const statement = keyStatement({
    site: await siteId(context),
    account,
    key,
    after: last?.entry ?? null,
  });
  return { account, statement, former: last?.key };
}

const toRegister = query({
  summary: 'The text to sign, as UTF-8, in order to register an Ed25519 key.',
  allow: ['member'],
  input: z.object({ key: publicKey }),
  run: async (context, { key }) => ({ statement: (await registering(context, key)).statement }),
});

const register = command({
  summary: 'Registers the key with which the caller signs ballots. It is public.',
  does: 'record',
  allow: ['member'],
  secrets: 'own',
  input: z.object({
    key: publicKey,
    signature: signature.describe('The new key’s signature of the key statement.'),
    formerSignature: signature
      .optional()
      .describe('The present key’s signature of the same, if there is one.'),
  }),
  async run(act, input) {
    const { account, statement, former } = await registering(act, input.key);
    if (!(await isSigned(statement, input.signature, input.key))) {
      throw badField('signing.key', 'signature', `This is not the key’s signature of ${statement}`);
    }
    // Otherwise whoever held the member's token could sign as them.
    if (
      former &&
      !(input.formerSignature && (await isSigned(statement, input.formerSignature, former)))
    ) {
      throw badField(
        'signing.former',
        'formerSignature',
        'Your present key must sign too. If it is lost, ask the architect to remove it.',
      );
    }
    act.append(
      keyRegistered,
      { ...input, account, formerSignature: former ? input.formerSignature : undefined },
      {},
    );
  },
});

const remove = command({
  summary: 'Removes a member’s lost key, in public. Ballots that it signed stay signed.',
  does: 'protect',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ account: id }),
  async run(act, { account }) {
    if (!(await keyOf(act, account))?.key) throw notFound('key');
    act.append(keyRemoved, { account }, {});
  },
});

const current = query({
  summary: 'The key with which a member signs ballots, if they have one.',
  allow: 'anyone',
  input: z.object({ account: id }),
  run: async (context, { account }) => ({ key: (await keyOf(context, account))?.key ?? null }),
});

const toSign = query({
  summary: 'The text to sign, as UTF-8, for the ballot that the caller would cast now.',
  allow: ['member'],
  input: z.object({
    id: id.describe('The motion.'),
    choices: z.record(id, z.array(position).max(100)).default({}),
    judgement: z.enum(JUDGEMENTS).optional(),
  }),
  async run(context, { id, choices, judgement = null }) {
    const { round, member } = await seated(context, id);
    const statement = await statementFor(context, context.self.id, {
      ...{
        motion: id,
        round: round.id,
        judgement,
        replaces: standingBallot(round, member)?.id ?? null,
      },
      choices: round.items.map((item) => ({ item: item.id, positions: choices[item.id] ?? [] })),
    });
    return { statement };
  },
});

const signed = query({
  summary: 'A signed ballot’s statement, signature and key, once its round has closed.',
  allow: 'anyone',
  input: z.object({ id: id.describe('The ballot.') }),
  async run(context, { id }) {
    const [ballot] = await signedBallots(context, { id });
    if (!ballot) throw notFound('signed ballot');
    return { ...ballot, member: (await accountNames(context, [ballot.account]))(ballot.account) };
  },
});

export const memberKeysSubject = {
  kinds: [keyRegistered, keyRemoved],
  operations: {
    'signing.key-statement': toRegister,
    'signing.register': register,
    'signing.remove': remove,
    'signing.key': current,
    'signing.ballot-statement': toSign,
    'signing.ballot': signed,
  },
} satisfies Subject;
