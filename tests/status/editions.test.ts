// What becomes of errata and status when the text beside them changes.
import { expect, test } from 'vitest';
import { passage } from '../drafts/council';
import { publish } from '../support/site';
import { council } from './council';

const ERRATUM = {
  state: 'verified',
  wrong: 'fore seats, and Ada Quill',
  right: 'four seats',
  cause: 'A slip.',
  caughtBy: 'Cedar',
};

test('they follow a renumbered clause; a removed one keeps its errata and is no longer counted', async () => {
  const stage = await council();
  const { site, cast, articles } = stage;
  await stage.track(articles, 'yes', 'yes');
  await site.run('errata.draft', { ...ERRATUM, clause: articles[0] }, cast.clerk);
  await publish(stage);
  const withoutFirst = (text) =>
    text
      .replace(/## Article 1\.[^#]*/, '')
      .replace('Article 2.', 'Article 1.')
      .replace('Article 3.', 'Article 2.');
  await stage.save(withoutFirst, { motions: [await stage.vote()] });
  await publish(stage);

  expect((await site.ask('status.board', {})).clauses).toMatchObject([
    { id: articles[1], clause: { label: 'Article 1. Terms', href: '/constitution#article-1' } },
    { id: articles[2], clause: { label: 'Article 2. Meetings' } },
  ]);
  expect((await stage.marker()).counts.tracked).toBe(2);
  expect((await site.ask('errata.get', { number: 1 })).clause).toMatchObject({
    label: 'Article 1. Seats (since removed)',
    href: '/constitution/v/1#article-1',
  });
});

test('a later redaction reaches every wording of an erratum, and the marker', async () => {
  const stage = await council();
  const { site, cast } = stage;
  const { id, revision } = await site.run('errata.draft', ERRATUM, cast.clerk);
  await stage.overall('Ada Quill is away');
  await publish(stage);
  await site.run('errata.draft', { ...ERRATUM, id, expects: revision, state: 'held' }, cast.clerk);
  await site.run('withdrawals.redact', passage('Ada Quill'), cast.clerk);
  await stage.approveAndPublish();

  const { versions } = await site.ask('errata.get', { number: 1 });
  expect(versions.map(({ wrong }) => wrong.text)).toEqual(
    Array(2).fill(expect.stringMatching(/^fore seats, and \[redacted: /)),
  );
  expect((await stage.marker()).headline).toMatch(/^\[redacted: .*\] is away$/);
  expect(await stage.everythingPublic()).not.toContain('Quill');
});
