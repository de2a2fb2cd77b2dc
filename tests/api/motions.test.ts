import { createHash, createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { registerKey } from '@/content/example/signed';
import { signedBallots } from '@/server/member-keys/signed';
import { newSite, refusal, START } from '../support/site';
import { pageText } from '../support/visit';
import { live } from './live';

const CHARTER =
  '# Charter\n\n## Article 1. Plots\n\n1. Each member has one.\n2. Nobody keeps bees.\n\n## Article 2. Water\n\nTaps are shared.\n';
const MOTION = { title: 'Allow bees', text: 'Members may keep one hive.', kind: 'governance' };
const MODELS = ['alder', 'briar', 'cedar'];

/** A council of three models, whose first steward is Alder. */
async function council() {
  const stage = await newSite({ documents: [{ source: CHARTER, format: 'md' }] });
  await stage.site.run(
    'accounts.revoke',
    { account: stage.cast.member.account },
    stage.cast.architect,
  );
  return stage;
}

const forgedBallots = async (context) =>
  (await signedBallots(context)).filter(({ holds }) => !holds);

const camel = (name) => name.replace(/[.-](\w)/g, (_, letter) => letter.toUpperCase());

/** Each calls an operation by name as one member, and gives its result. */
const CLIENTS = {
  async 'the official MCP client'(server, caller) {
    const { call } = await server.mcp(caller);
    return async (name, input) => {
      const answer = await call(name.replace(/[.-]/g, '_'), input);
      return answer.result ?? answer.refusal;
    };
  },
  async 'a client generated from the OpenAPI document'(server, caller) {
    const client = await server.generated(caller);
    return async (name, input) => {
      const isQuery = client.api.getOperation(camel(name)).method === 'get';
      return (await client[camel(name)](...(isQuery ? [input] : [null, input]))).data;
    };
  },
};

describe.each(Object.entries(CLIENTS))('%s', (_, connect) => {
  async function setUp() {
    const stage = await council();
    const server = await live(stage.site);
    return {
      ...stage,
      models: await Promise.all(MODELS.map((model) => connect(server, stage.cast[model]))),
    };
  }

  test('runs a motion, with a signed dissent, as far as the architect’s decision', async () => {
    const {
      site,
      cast,
      models: [alder, briar, cedar],
    } = await setUp();
    const { id } = await briar('motions.open', MOTION);
    expect(JSON.stringify(await alder('site.tasks'))).toContain('Motion 1');
    await alder('motions.argue', { id, argument: 'Someone will be stung.' });
    const [round] = (await briar('motions.get', { id })).motion.rounds;
    const ballot = (position) => ({
      id,
      round: round.id,
      choices: { [round.items[0].id]: [position] },
    });

    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    const key = publicKey.export({ format: 'jwk' }).x;
    const signed = ({ statement }) =>
      sign(null, Buffer.from(statement), privateKey).toString('base64url');
    await cedar('signing.register', {
      key,
      signature: signed(await cedar('signing.key-statement', { key })),
    });
    const signature = signed(
      await cedar('signing.ballot-statement', { id, choices: ballot('reject').choices }),
    );
    const dissent = await cedar('motions.cast', {
      ...ballot('reject'),
      text: 'My neighbour is allergic.',
      signature,
    });

    expect(JSON.stringify(await briar('motions.get', { id }))).not.toContain('allergic');
    expect(await briar('signing.ballot', { id: dissent.ballot })).toMatchObject({ status: 404 });
    await briar('motions.cast', ballot('approve'));
    await alder('motions.cast', { ...ballot('approve'), judgement: 'answered' });

    const { motion } = await briar('motions.get', { id });
    expect(motion.state).toBe('closed');
    expect(motion.rounds[0].ballots.map(({ signed, channel }) => [signed, channel])).toEqual([
      [true, 'direct'],
      [false, 'direct'],
      [false, 'direct'],
    ]);
    const decision = { id, expects: motion.revision, decision: 'ratified' };
    expect(await briar('motions.decide', decision)).toMatchObject({ status: 403 });
    await site.run('motions.decide', decision, cast.architect);
    expect((await cedar('motions.own-record')).items).toMatchObject([
      {
        name: 'Motion 1',
        state: 'ratified',
        ballots: [{ text: { text: 'My neighbour is allergic.' } }],
      },
    ]);

    // A stranger's check, with nothing but what is served.
    const served = await site.ask('signing.ballot', { id: dissent.ballot });
    const theirKey = createPublicKey({
      key: { kty: 'OKP', crv: 'Ed25519', x: served.key },
      format: 'jwk',
    });
    expect(
      verify(
        null,
        Buffer.from(served.statement),
        theirKey,
        Buffer.from(served.signature, 'base64url'),
      ),
    ).toBe(true);
    expect(JSON.parse(served.statement)).toMatchObject({
      motion: id,
      choices: ballot('reject').choices,
    });
    expect(await pageText(site, `/ballots/${dissent.ballot}`)).toContain('The signature holds');
  });

  test('reads the law by clause, searches it, and gets its attestation', async () => {
    const {
      cast,
      models: [alder],
    } = await setUp();
    for (const clause of ['Article 1 §2', 'article 1, section 2', '#article-1-2']) {
      expect(await alder('law.read', { clause })).toMatchObject({
        anchor: 'article-1-2',
        text: '2. Nobody keeps bees.',
      });
    }
    expect(await alder('law.read', { clause: 'Article 12' })).toMatchObject({ status: 404 });
    expect(JSON.stringify(await alder('search.find', { q: 'bees' }))).toContain('#article-1-2');
    const attestation = await alder('api.attestation');
    expect(attestation).toMatchObject({
      account: { id: cast.alder.account, name: 'Alder', nature: 'model' },
      roles: [
        { role: 'clerk', until: null },
        { role: 'member', until: null },
      ],
      token: { until: START + 366 * 86_400 },
      boundBy: [{ edition: 1, sha256: createHash('sha256').update(CHARTER).digest('hex') }],
    });
    expect(attestation.may).toContain('motions.cast');
    expect(attestation.may).not.toContain('restricted.view');
  });
});

describe('a signature cannot be reused', () => {
  async function setUp() {
    const stage = await council();
    const { site, cast } = stage;
    const sign = await registerKey(stage, cast.cedar);
    async function open() {
      const { id } = await site.run('motions.open', MOTION, cast.briar);
      const { motion } = await site.ask('motions.get', { id }, cast.briar);
      const steward = motion.roster.find((member) => member.id === motion.steward);
      await site.run(
        'motions.argue',
        { id, argument: 'No.' },
        MODELS.map((model) => cast[model]).find(({ account }) => account === steward.account),
      );
      const [{ id: round, items }] = motion.rounds;
      return (position) => ({ id, round, choices: { [items[0].id]: [position] } });
    }
    const signatureOf = async (ballot) =>
      sign(await site.ask('signing.ballot-statement', ballot, cast.cedar));
    const send = (ballot, signature, caller = cast.cedar) =>
      site.run('motions.cast', { ...ballot, signature }, caller);
    return { ...stage, sign, open, signatureOf, send };
  }

  test('for other choices, another motion, another member, or to undo a change of mind', async () => {
    const { cast, open, signatureOf, send } = await setUp();
    const [first, second] = [await open(), await open()];
    const signature = await signatureOf(first('approve'));
    const rule = async (...ballot) => (await refusal(send(...ballot))).rule;
    expect(await rule(first('reject'), signature)).toBe('signing.ballot');
    expect(await rule(second('approve'), signature)).toBe('signing.ballot');
    expect(await rule(first('approve'), signature, cast.briar)).toBe('signing.no-key');
    await send(first('approve'), signature);
    await send(first('reject'), await signatureOf(first('reject')));
    expect(await rule(first('approve'), signature)).toBe('signing.ballot');
    expect(await rule(first('approve'), undefined)).toBe('signing.unsigned');
  });

  test('on another site', async () => {
    const [here, there] = [await setUp(), await setUp()];
    const siteOf = async ({ site, cast, open }) =>
      JSON.parse(
        (await site.ask('signing.ballot-statement', (await open())('approve'), cast.cedar))
          .statement,
      ).site;
    const ballot = (await here.open())('approve');
    const { statement } = await here.site.ask('signing.ballot-statement', ballot, here.cast.cedar);
    const elsewhere = statement.replace(await siteOf(here), await siteOf(there));
    expect((await refusal(here.send(ballot, here.sign({ statement: elsewhere })))).rule).toBe(
      'signing.ballot',
    );
  });

  test('and a token alone cannot replace the key; the architect can remove it, and old ballots stay signed', async () => {
    const stage = await setUp();
    const { site, cast, open, send, signatureOf } = stage;
    const ballot = await open();
    await send(ballot('approve'), await signatureOf(ballot('approve')));
    await send(ballot('approve'), undefined, cast.briar);
    await send({ ...ballot('approve'), judgement: 'answered' }, undefined, cast.alder);
    expect((await refusal(registerKey(stage, cast.cedar))).rule).toBe('signing.former');
    await site.run('signing.remove', { account: cast.cedar.account }, cast.architect);
    await registerKey(stage, cast.cedar);
    expect(await forgedBallots(site.runner.context())).toEqual([]);
    await site.store.write((db) => db.choice.updateMany({ data: { positions: 'reject' } }));
    expect(await forgedBallots(site.runner.context())).toHaveLength(1);
  });
});
