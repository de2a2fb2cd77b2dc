import { expect, test } from 'vitest';
import { openMotion } from '@/content/example/votes-holding';
import { newId } from '@/server/ids';
import { ballotCast, roundClosed } from '@/server/votes/round-kinds';
import { chartered, faultIn, forge, readerOf } from './reader';

/** A round with one sealed dissent, which the host has entered in Cedar's name. */
async function withDissent(more = {}) {
  const stage = await chartered();
  const held = await openMotion(stage, 'alder', {
    kind: 'governance',
    title: 'Dues',
    text: 'Raise them.',
  });
  const [{ id: round, items }] = (await held.state()).motion.rounds;
  const facts = {
    ...{ motion: held.id, round, id: newId(), member: await held.memberId('cedar') },
    ...{ judgement: null, stampedAt: null, flags: [], given: [], ...more },
    choices: [{ item: items[0].id, positions: ['reject'] }],
  };
  const { result: ballot } = await forge(stage, stage.cast.cedar, (act) => {
    const sealed = () => act.text('', 'sealed');
    return act.append(
      ballotCast,
      facts,
      { text: sealed(), conditions: sealed(), model: sealed() },
      { audience: 'sealed' },
    );
  });
  const close = (revealed) =>
    forge(stage, stage.cast.architect, (act) => {
      act.append(roundClosed, { motion: held.id, round }, {});
      return act.move(revealed, 'public', 'reveal');
    });
  const { verify } = await readerOf(stage);
  return { ballot, close, verify };
}

test('a ballot may be sealed while its round is open, and not after', async () => {
  const { ballot, close, verify } = await withDissent();
  expect((await verify()).notChecked.join()).toContain(
    'the facts of 1 sealed or unpublished entry',
  );
  await close([]);
  expect(faultIn(await verify())).toEqual({
    check: 'bodies',
    entry: ballot.index,
    says: expect.stringMatching(/still sealed/),
  });
});

test('a close reveals a ballot’s choices, but not its words', async () => {
  const { ballot, close, verify } = await withDissent();
  await close([ballot.factsBody, ballot.texts.text]);
  expect(faultIn(await verify())).toMatchObject({
    check: 'reviews',
    says: expect.stringMatching(/the text "text" of entry/),
  });
});

test('a signature that is not the member’s is named', async () => {
  const { ballot, close, verify } = await withDissent({ signature: 'A'.repeat(86) });
  await close([ballot.factsBody]);
  expect(faultIn(await verify())).toMatchObject({ check: 'signature', entry: ballot.index });
});
