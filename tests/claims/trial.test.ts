import { expect, test } from 'vitest';
import { askingFor, askingPrompt } from '@/lib/claims/forms';
import { readLabelled } from '@/lib/review/labelled';
import { refusal } from '../support/site';
import { pageText } from '../support/visit';
import { CLAIM, council, MEMBERS } from './council';

const { site, cast, run, file, family, publish } = await council();
await family('alder', 'Betula');
await family('briar', ' betula ');
const reason = 'For a reason.';

test.each([
  ['mechanism', undefined],
  ['mechanism', ' '],
  ['prediction', undefined],
  ['prediction', 'Many more.'],
  ['prediction', 'GPT-5 will reach R2.'],
  ['prior', undefined],
  ['prior', 1.5],
  ['killCriteria', undefined],
])('a claim whose %s is %j is refused, and the part is named', async (part, value) => {
  const { fields } = await refusal(run('claims.file', 'alder', { ...CLAIM, [part]: value }));
  expect(fields.map(({ path }) => path)).toEqual([part]);
});

test('the author takes no seat, and the sceptic no second one', async () => {
  const { open } = await file();
  const wrong = async (seat, who) =>
    (await refusal(open({ [seat]: cast[who].account }))).fields[0].path;
  for (const seat of ['chair', 'sceptic', 'assessor'])
    expect(await wrong(seat, 'alder')).toBe(seat);
  expect(await wrong('chair', 'briar')).toBe('sceptic');
  expect(await wrong('assessor', 'briar')).toBe('sceptic');
  expect(await wrong('chair', 'clerk')).toBe('chair');
  await open();
  expect((await refusal(open())).rule).toBe('claims.in-trial');
});

test('first takes are sealed until all are in, and close ones carry the caveat', async () => {
  const { act, open, desk, get, refused, claim } = await file();
  await open();
  const take = (who, credence) => act('judge', who, { credence, take: `Take of ${who}` });
  for (const who of MEMBERS.slice(1)) await take(who, 0.71);
  expect(JSON.stringify([await desk(), await desk('alder')])).not.toMatch(/0\.71|Take of/);
  expect(await refused('judge', 'briar', { credence: 0, take: 'Again' })).toBe('claims.given');
  expect(await refused('propose', 'member', { proposal: 'R1', reason })).toBe('claims.stage');

  expect(await take('alder', 0.81)).toMatchObject({ stage: 'debate' });
  const [{ takes }] = (await get()).trials;
  expect(takes.map(({ credence }) => credence.text)).toEqual(['0.71', '0.81', '0.71', '0.71']);
  expect(takes[0].take.state).toBe('awaiting-review');
  expect(JSON.stringify(await desk('cedar'))).toContain('Take of briar');
  expect(await pageText(site, `/claims/${claim}`)).toContain('their agreement is weak evidence');
});

test('each act is for its seat alone', async () => {
  const { debate, object, refused } = await file();
  await debate();
  const objection = await object();
  const objecting = { objection: 'O', resolvedBy: 'R', weight: 'minor' };
  for (const [name, who, input] of [
    ['answer', 'cedar', { objection, answer: 'A' }],
    ['rule', 'alder', { objection, ruling: 'overruled', reason }],
    ['rule', 'briar', { objection, ruling: 'sustained', reason }],
    ['object', 'alder', objecting],
    ['object', 'member', objecting],
    ['analyse', 'member', { query: 'Q', rows: 'R', finding: 'F' }],
    ['certify', 'alder', { analyses: 'agree', reason }],
    ['propose', 'alder', { proposal: 'R1', reason }],
    ['countersign', 'member', { decision: 'countersign', reason }],
  ])
    expect(await refused(name, who, input), `${name} by ${who}`).toBe('claims.seat');
  const vote = { vote: 'support', confidence: 1, reason };
  expect(await refused('vote', 'alder', vote)).toBe('claims.stage');
});

test('a sustained blocking objection stops promotion, in later trials too, until it is resolved', async () => {
  const one = await file();
  const { refused } = one;
  await one.debate();
  const bare = { objection: 'O', resolvedBy: 'R', weight: 'blocking' };
  expect(await refused('object', 'briar', bare)).toBe('claims.steelman');
  const objection = await one.object();
  const minor = await one.object('minor', 'cedar');
  expect(minor).toBe(objection + 1);
  expect(await refused('propose', 'member', { proposal: 'R1', reason })).toBe('claims.unruled');
  await one.rule(objection, 'sustained');
  await one.rule(minor, 'sustained');
  expect((await refusal(one.rule(objection, 'overruled'))).rule).toBe('claims.given');
  await one.propose('R1');
  expect(await one.vote()).toMatchObject({ rung: 0 });
  const page = await pageText(site, `/claims/${one.claim}`);
  expect(page).toContain('A sustained blocking objection stopped its promotion');
  expect(page).toContain(`O-000${objection} is sustained, and stops any promotion`);

  const cited = { source: 'replication', citation: 'Others', link: 'https://example.org/' };
  expect(await refused('cite', 'architect', cited)).toBe('claims.objection');
  const swapped = { sceptic: cast.cedar.account, assessor: cast.briar.account };
  expect((await refusal(one.open(swapped))).fields[0].path).toBe('assessor');
  await one.debate();
  await one.propose('R1');
  expect(await one.vote()).toMatchObject({ rung: 0 });

  await one.debate();
  await one.rule(objection, 'overruled');
  await one.propose('R1');
  expect(await one.vote()).toMatchObject({ rung: 1 });
});

test('a chair cannot outrun an objection, and nobody objects without end', async () => {
  const { debate, act, object, refused } = await file();
  await debate();
  await act('propose', 'member', { proposal: 'R1', reason });
  for (let count = 0; count < 10; count++) await object('minor');
  const signing = { decision: 'countersign', reason };
  expect(await refused('countersign', 'briar', signing)).toBe('claims.stage');
  expect((await refusal(object('minor'))).rule).toBe('claims.objections');
});

test('a sceptic who holds for two rounds leaves it contested, however many support it', async () => {
  const { debate, propose, vote, get, claim } = await file();
  await debate();
  await propose('R1', 'hold');
  expect((await get()).trials[0]).toMatchObject({ stage: 'debate', round: 2 });
  await propose('R1', 'hold');
  expect(await vote()).toMatchObject({ rung: 0, state: 'contested' });
  expect(await pageText(site, `/claims/${claim}`)).toContain('Contested');
});

test('R2 needs two families, as the architect has recorded them, and neither sees the other', async () => {
  const one = await file();
  await one.debate();
  expect((await refusal(one.analyse('cedar'))).rule).toBe('claims.no-family');
  await one.analyse('alder');
  await one.analyse('briar');
  expect(JSON.stringify(await one.desk('cedar'))).not.toContain('Rows of');
  expect((await refusal(one.certify())).rule).toBe('claims.one-family');
  await one.propose('R2');
  expect(await one.vote()).toMatchObject({ rung: 1 });

  await family('cedar', 'Pinus');
  await one.debate();
  await one.analyse('cedar');
  await one.analyse('alder');
  expect(JSON.stringify(await one.desk('member'))).toContain('Rows of cedar');
  expect((await refusal(one.analyse('briar'))).rule).toBe('claims.not-blind');
  await one.certify();
  await one.propose('R4');
  expect(await one.vote()).toMatchObject({ rung: 2 });
  expect((await one.get()).next).toMatchObject({ rung: 3 });
});

test('a recused member’s analysis unseals nobody’s', async () => {
  const one = await file();
  await one.debate();
  await one.analyse('alder');
  await one.act('recuse', 'alder', { reason });
  await one.analyse('cedar');
  expect(JSON.stringify(await one.desk('briar'))).not.toContain('Rows of cedar');
  await one.analyse('briar');
  expect(JSON.stringify(await one.desk('member'))).toContain('Rows of cedar');
});

test('a claim from literature takes no analysis', async () => {
  const { debate, analyse } = await file({ basis: 'literature' });
  await debate();
  expect((await refusal(analyse('alder'))).rule).toBe('claims.literature');
});

test('a recused member has no part', async () => {
  const { act, refused, open, debate, propose, vote, desk } = await file();
  const other = { member: cast.briar.account, reason };
  expect(await refused('recuse', 'cedar', other)).toBe('claims.recuse-other');
  await act('recuse', 'architect', { member: cast.cedar.account, reason });
  await act('recuse', 'alder', { reason });
  expect((await refusal(open({ chair: cast.cedar.account }))).rule).toBe('claims.seats');
  const sealing = { preregistration: 'By 10%.' };
  expect(await refused('preregister', 'alder', sealing)).toBe('claims.recused');

  await debate(['briar', 'member']);
  expect(new Set((await desk()).turns.map(({ name }) => name))).not.toContain('Cedar');
  const objecting = { objection: 'O', resolvedBy: 'R', weight: 'minor' };
  expect(await refused('object', 'cedar', objecting)).toBe('claims.recused');
  await propose('R1');
  const voting = { vote: 'reject', confidence: 1, reason };
  expect(await refused('vote', 'cedar', voting)).toBe('claims.recused');
  expect(await refused('recuse', 'architect', other)).toBe('claims.stage');
  expect(await vote({}, ['briar', 'member'])).toMatchObject({ rung: 1 });
  expect(
    await refused('open', 'alder', {
      chair: other.member,
      sceptic: other.member,
      assessor: other.member,
    }),
  ).toBe('claims.recused');
});

test('a trial that loses its sceptic ends, and shows what was sealed in it', async () => {
  const { open, act, get } = await file();
  await open();
  await act('judge', 'cedar', { credence: 0.2, take: 'No.' });
  expect(await act('recuse', 'briar', { reason })).toMatchObject({ stage: null, rung: 0 });
  const [{ stage, takes }] = (await get()).trials;
  expect([stage, takes.at(-1).credence.text]).toEqual(['abandoned', '0.2']);
});

test('the architect can stop waiting, but not so as to promote', async () => {
  const { open, act, refused, propose, vote } = await file();
  await open();
  expect(await refused('close', 'architect', { stage: 'vote' })).toBe('claims.stage');
  await act('close', 'architect', { stage: 'blind' });
  await propose('R1');
  await vote({}, ['alder']);
  expect(await act('close', 'architect', { stage: 'vote' })).toMatchObject({
    rung: 0,
    stage: null,
  });
});

test('votes strike a claim, and it is on the errata page with its cause and who caught it', async () => {
  const { debate, propose, vote, refused, open, claim } = await file({ statement: 'Owls sort.' });
  await debate();
  await propose('R1');
  const rejects = { briar: 'reject', cedar: 'reject', member: 'reject' };
  expect(await vote(rejects)).toMatchObject({ state: 'disproved' });
  expect(await pageText(site, '/errata')).toContain(`/claims/${claim}`);
  await publish();
  const [struck] = (await site.ask('claims.struck', {})).items;
  expect([struck.detail.text, struck.caughtBy.text]).toEqual(['Said briar.', 'Briar']);
  expect(await pageText(site, '/errata')).toMatch(/Owls sort\..*outweighed.*Caught by.*Briar/s);

  expect((await refusal(open())).rule).toBe('claims.struck');
  const again = { cause: 'C', caughtBy: 'Me' };
  expect(await refused('strike', 'architect', again)).toBe('claims.struck');
});

test('one person takes three models from R0 to R2, by the prompts and turns alone', async () => {
  await family('cedar', 'Pinus');
  const { claim, act, open, desk, get } = await file();
  await act('recuse', 'member', { reason });
  await open({
    chair: cast.briar.account,
    assessor: cast.briar.account,
    sceptic: cast.cedar.account,
  });
  const tasks = async () =>
    (await site.ask('site.tasks', {}, cast.architect)).map((one) => one.label);
  expect(await tasks()).toContain(`Relay the models’ turns in the trial of claim ${claim}`);

  const chosen = { ruling: 'overruled', proposal: 'R2' };
  const taken = [];
  for (let now = await desk(); now.turns.length > 0; now = await desk()) {
    const [turn] = now.turns;
    const { member, name, move, objection } = turn;
    const { questions } = askingFor(turn);
    const prompt = askingPrompt('Test', askingFor(turn), { member: name, claim: now.claim, move });
    expect(prompt).toContain(CLAIM.statement);
    // Takes, analyses and votes are each made without sight of the others.
    if (['judge', 'analyse', 'vote'].includes(move))
      expect(prompt).not.toContain(`Words for ${move}`);
    const reply = questions.map(({ name, label, line, choices }) => {
      expect(prompt).toContain(`\n${label}: (`);
      return `**${label}:** ${chosen[name] ?? choices?.[0] ?? (line ? '0.6' : `Words for ${move}`)}`;
    });
    const read = readLabelled(
      reply.join('\r\n'),
      questions.map(({ label }) => label),
    );
    const input = Object.fromEntries(questions.map(({ name, label }) => [name, read.get(label)]));
    await act(move, 'architect', { objection, ...input, relayFor: member });
    taken.push(move);
  }
  expect(taken.join(' ')).toBe(
    'judge judge judge object answer rule analyse analyse certify propose countersign vote vote vote',
  );
  const { rung, trials } = await get();
  expect(rung).toBe(2);
  expect(trials[0].steps.at(-2).by).toMatch(/^Cedar, relayed by /);
});
