import { expect, test } from 'vitest';
import { identify, nextClauseMap, reissuedAnchors } from '@/lib/document/clause-map';
import { clauseName } from '@/lib/document/edition';
import { parse } from './support';

const SOURCE =
  '## Aims\n\nSail well.\n\n## Thanks to Ada Venn\n\nShe gave the boathouse and the slipway.\n\n## Dues\n\nTen a year.';
const { clauses } = await parse(SOURCE);
let count = 0;
const map = nextClauseMap(null, clauses, () => `id${++count}`);
const redacted = (await parse(SOURCE.replace('Ada Venn', '[redacted: personal]'))).clauses;

test('a clause keeps its id when a redaction changes its anchor, even with no anchors left', () => {
  expect(identify(redacted, map).ids).toEqual(['id1', 'id2', 'id3']);
  expect(identify(redacted, { ...map, anchors: '' }).ids).toEqual(['id1', 'id2', 'id3']);
});

test('a reissued map holds no word of the old anchor', () => {
  expect(reissuedAnchors(map.ids, identify(clauses, map), redacted)).toBe(
    'aims\nthanks-to-redacted-personal\ndues',
  );
});

test('a clause that the map does not know takes nobody’s id', async () => {
  const more = (await parse(SOURCE.replace('## Dues', '## New\n\n## Dues'))).clauses;
  expect(identify(more, map).ids).toEqual(['id1', 'id2', null, 'id3']);
});

test.each([
  ['Article 4', 'Article 4. Motions', 'Article 4. Motions'],
  ['Article 4 §2', 'Notice.', 'Article 4 §2: Notice'],
  ['Article 4 §2', '2 members suffice', 'Article 4 §2: 2 members suffice'],
  ['Article 8 Part A', 'Part A: People.', 'Article 8 Part A: People'],
  ['Article 5 §1(a)', '(a) approve;', 'Article 5 §1(a): approve;'],
  ['Policy, Section 1', '1. Keys', 'Policy, Section 1: Keys'],
  ['Motion 3', '', 'Motion 3'],
])('%s with %j is named %s', (label, title, name) => {
  expect(clauseName({ label, title })).toBe(name);
});
