import { expect, test } from 'vitest';
import { council } from '../drafts/council';
import { CHARTER } from '../editions/charter';
import { publish } from '../support/site';
import { claimsOn } from './council';

const stage = await council(CHARTER.replace('Carried by', 'The leak was confirmed. Carried by'));
const { site, cast } = stage;
const { run, file } = claimsOn(stage);

const desk = (who = 'clerk') => site.ask('review.desk', {}, cast[who]);
const flagged = async (who) =>
  (await desk(who)).items.flatMap(({ flags }) =>
    flags.items.map(({ label, word }) => `${label}: ${word}`),
  );

test('all three see a flag, as do relayed stewards, and the words are published unaltered', async () => {
  const statement = 'We discovered that rivals test better.';
  const { get } = await file({ statement, killCriteria: 'A recount proves it wrong.' });
  for (const who of ['clerk', 'verifier', 'architect'])
    expect(await flagged(who)).toEqual(['The claim: discovered']);
  const line = `"discovered" in The claim: ${statement}`;
  expect((await desk()).prompt).toContain(line);
  await run('review.submit', 'clerk', {});
  const { prompt, review } = await desk('architect');
  expect(prompt).toMatch(/^You are the verifier/);
  expect(prompt).toContain(line);

  const passed = await run('review.check', 'verifier', {
    expects: review.revision,
    verdict: 'pass',
  });
  await run('review.approve', 'architect', { expects: passed.revision });
  expect((await get()).statement.text).toBe(statement);
});

test('at R4 the words are earned', async () => {
  const { act } = await file();
  const cited = { source: 'replication', citation: 'A proof', link: 'https://example.org/' };
  await act('cite', 'architect', cited);
  expect(await flagged()).toEqual([]);
  await publish(stage);
  await act('recuse', 'cedar', { reason: 'It is confirmed by my own makers.' });
  expect(await flagged()).toEqual([]);
  await publish(stage);
});

test('a status note is flagged, but not the note that it replaces or an erratum’s quotation', async () => {
  const title = 'The method is proven';
  await run('status.draft-overall', 'clerk', { title, expects: 0 });
  expect(await flagged()).toEqual(['Headline: proven']);
  await publish(stage);

  const [{ revision: expects }] = await site.ask('status.drafts', {}, cast.clerk);
  await run('status.draft-overall', 'clerk', { title: 'The method is in use', expects });
  const erratum = {
    state: 'verified',
    wrong: title,
    right: 'In use',
    cause: 'Zeal',
    caughtBy: 'Bo',
  };
  await run('errata.draft', 'clerk', erratum);
  expect(await flagged()).toEqual([]);
  await publish(stage);
});

test('of an edition, only new lines outside ratified text are read', async () => {
  const motions = [await stage.vote()];
  await publish(stage);
  await stage.save(
    (text) =>
      text
        .replace('Six months.', 'Six months, as the roll proves.')
        .replace('a new reader.', 'a new reader.\n\nThis charter is proven.'),
    { motions },
  );
  expect(await flagged()).toEqual(['Preface: proven']);
});
