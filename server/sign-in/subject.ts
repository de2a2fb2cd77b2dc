import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { handle, id } from '@/lib/schema';
import { byHandle, linkEffect } from '../accounts/commands';
import { issueLink } from '../accounts/passes';
import { defineKind } from '../log/kind';
import { command } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { supersede } from './passwords';
import { NO_SECOND_FACTOR } from './second-factor';

const credentialsReset = defineKind({
  name: 'credentials.reset',
  facts: z.object({ account: id }),
  project: null,
});

const ruleSet = defineKind({
  name: 'second-factor.set',
  facts: z.object({ required: z.boolean() }),
  project(db, { index, data: { required } }) {
    const row = { entry: index, required };
    return db.secondFactorRule.upsert({ where: { id: 1 }, create: { id: 1, ...row }, update: row });
  },
});

const reset = command({
  summary: 'Takes away every way into a person’s account, and makes a one-time link into it.',
  does: 'record',
  allow: [],
  host: true,
  input: z.object({ handle }),
  async run(act, { handle }) {
    const account = await byHandle(act, handle);
    if (account.nature !== 'person') {
      throw refuse(
        'accounts.not-a-person',
        `A ${account.nature} does not sign in.`,
        'The architect revokes its tokens in the console.',
      );
    }
    act.append(credentialsReset, { account: account.id }, {}, account.facts);
    // A lost phone may hold the password and the mailbox too. And were the password left, whoever
    // has it could enrol an authenticator before its owner does.
    const none = { ...NO_SECOND_FACTOR, password: null, identity: null, resetTo: null };
    act.write((db) => supersede(db, account.id, none));
    act.write((db) => db.pass.deleteMany({ where: { account: account.id } }));
    return { link: issueLink(act, account, await linkEffect(act, account.id)) };
  },
});

const setRule = command({
  summary: 'Sets whether those who read restricted records or approve need a second factor.',
  does: 'protect',
  allow: [],
  host: true,
  input: z.object({ required: z.boolean() }),
  run(act, { required }) {
    if (!required) act.exercise('grant');
    act.append(ruleSet, { required }, {});
  },
});

export const signInSubject = {
  kinds: [credentialsReset, ruleSet],
  operations: { 'accounts.reset': reset, 'accounts.second-factor': setRule },
} satisfies Subject;
