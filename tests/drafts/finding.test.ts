import { expect, test, vi } from 'vitest';
import { Concordance } from '@/server/bodies/concordance';
import { acting } from '@/bench/large/bulk';
import { textsWithdrawn } from '@/server/withdrawals/kinds';
import { newId } from '@/server/ids';
import { CHARTER } from '../editions/charter';
import { publish, refusal } from '../support/site';
import { council } from './council';

const find = (c, words, cursor?) => c.site.ask('withdrawals.find', { words, cursor }, c.cast.clerk);
const labels = async (c, words) => (await find(c, words)).items.map(({ label }) => label);

/** Brings in public texts, each as the reason of a withdrawal of nothing. */
function bringIn(act, texts) {
  for (const [at, text] of texts.entries()) {
    const facts = { id: newId(), number: at + 1, bodies: [] };
    act.append(textsWithdrawn, facts, { reason: act.text(text, 'public') });
  }
}

test('words are found as their texts are drafted, published, withdrawn and restored', async () => {
  const c = await council(CHARTER);
  const { architect } = c.cast;
  expect(await labels(c, 'lamplighter')).toEqual([]);
  await c.save((text) => text.replace('new reader', 'lamplighter'));
  expect((await find(c, 'lamplighter')).items).toMatchObject([{ isPublic: false }]);
  await publish(c);
  const { items } = await find(c, 'lamplighter');
  expect(items).toMatchObject([{ label: 'Constitution, edition 2', isPublic: true }]);

  const texts = [items[0].commitment];
  const { id } = await c.site.run('withdrawals.withdraw', { texts, reason: 'A name.' }, architect);
  expect(await labels(c, 'lamplighter')).toEqual([]);
  expect(await c.site.concordance.mayHold(c.site.store.reader, ['lamplighter'])).toEqual([]);
  await c.site.run('withdrawals.settle', { id, outcome: 'restored', note: 'None.' }, architect);
  await publish(c);
  expect(await labels(c, 'lamplighter')).toEqual(['Constitution, edition 2']);
  const afresh = await new Concordance(c.site.store.reader).mayHold(c.site.store.reader, ['the']);
  expect(await c.site.concordance.mayHold(c.site.store.reader, ['the'])).toEqual(afresh);
});

test('a command finds what it has itself added, and nothing is kept of one that is refused', async () => {
  const c = await council(CHARTER);
  let during;
  const failing = acting(c.site, c.cast.architect, async (act) => {
    bringIn(act, ['The lamplighter.']);
    await act.settle();
    during = await act.bodies.mayHold(['lamplighter']);
    throw new Error('Called off.');
  });
  await expect(failing).rejects.toThrow('Called off.');
  expect(during).toHaveLength(1);
  await acting(c.site, c.cast.architect, (act) => bringIn(act, ['The night porter.']));
  expect(await c.site.concordance.mayHold(c.site.store.reader, ['lamplighter'])).toEqual([]);
  expect(await labels(c, 'night porter')).toHaveLength(1);
});

test('a command finds what has changed since the index was read, without waiting for the reader', async () => {
  const c = await council(CHARTER);
  await c.site.concordance.catchUp();
  await acting(c.site, c.cast.architect, (act) => bringIn(act, ['The lamplighter.']));
  const catchUp = vi.spyOn(c.site.concordance, 'catchUp');
  const found = await acting(c.site, c.cast.architect, (act) =>
    act.bodies.mayHold(['lamplighter']),
  );
  expect(found).toMatchObject([{ isPublic: true }]);
  expect(catchUp).not.toHaveBeenCalled();
});

test('many texts come in pages, which miss none though texts are withdrawn between them', async () => {
  const c = await council(CHARTER);
  const texts = Array.from({ length: 620 }, (_, at) => `The lamplighter, ${at}.`);
  await acting(c.site, c.cast.architect, (act) => bringIn(act, texts));
  const first = await find(c, 'lamplighter');
  expect(first.items.length + first.more).toBe(620);
  expect(first.more).toBeGreaterThan(0);
  const withdrawn = { texts: first.items.map(({ commitment }) => commitment), reason: 'A name.' };
  await c.site.run('withdrawals.withdraw', withdrawn, c.cast.architect);
  const second = await find(c, 'lamplighter', first.next);
  expect(second).toMatchObject({ more: 0, next: null });
  expect([...first.items, ...second.items].flatMap(({ passages }) => passages)).toEqual(texts);
  expect((await refusal(find(c, 'lamplighter', '12'))).fields[0].path).toBe('cursor');
});
