import { describe, expect, test } from 'vitest';
import { hasShared, REAL_RECORD, sharedText } from '../support/shared';
import { lines, read } from './reading';

const name = 'record.md';
const RECORD = lines(
  '# Minute book',
  '## Who may do what',
  '| Role | Reads | Writes |\n|---|---|---|\n| Guest | yes | no |\n| Keeper | yes | yes |',
  '## Decision 3. The gate (open)',
  'Opened 4 March 2031.\n',
  '| | Vote | Notes |\n|---|---|---|',
  '| Ana | **approve**, with a latch | rejects a chain |',
  '| Ben | ~~approve~~ | |',
  '| Architect | ratified | |',
  '## Later',
  '- **Motion 9. Paint.** Carried 2–0.',
);

test.each([
  ['as typed', RECORD],
  ['from Windows', `\uFEFF${RECORD.replaceAll('\n', '\r\n')}`],
])('reads tables of votes, and no others, %s', async (_, text) => {
  const { motions, asked, prose } = await read(text, { name });
  expect(motions).toMatchObject([
    {
      ...{ series: 'decision', number: 3, title: 'The gate', date: '2031-03-04' },
      passage: { anchor: 'decision-3' },
      decision: { outcome: 'ratified' },
      items: [
        {
          ballots: [
            {
              member: 'Ana',
              position: 'approve',
              words: 'approve, with a latch',
              notes: 'rejects a chain',
            },
            { member: 'Ben', position: null },
          ],
        },
      ],
    },
  ]);
  expect(asked).toEqual(['word:~~approve~~']);
  expect(prose).toEqual([{ title: 'Motion 9. Paint', anchor: 'motion-9' }]);
});

describe.skipIf(!hasShared)('the real record', () => {
  test('gives its tables as ballots, and asks about three cells', async () => {
    const { counts, items, members, asked, prose } = await read(sharedText(REAL_RECORD), { name });
    expect(members).toEqual(['Claude', 'GPT', 'Gemini']);
    expect(items).toHaveLength(19);
    expect(asked).toEqual(['cell:331:2', 'cell:331:5', 'cell:365:2']);
    expect(counts['Articles 1, 2, 9 to 13']).toEqual({ approve: 1, abstain: 1, 'no-objection': 1 });
    expect(counts['Decision 4. Member Health Index']).toEqual({ approve: 2, revise: 1 });
    expect(
      items.filter(({ title }) => title.startsWith('Proposal 4')).map(({ score }) => score),
    ).toEqual(['approve, 2–0', 'approve, 3–0']);
    const anchors = prose.map(({ anchor }) => anchor);
    expect(anchors).toEqual(expect.arrayContaining(['motion-7', 'motion-28', 'decision-6']));
    expect(anchors).not.toContain('decision-4');
  });

  test.each(['nixos-constitution', 'kubernetes-steering-charter', 'homebrew-governance'])(
    '%s holds no votes',
    async (file) => {
      const { items, asked } = await read(sharedText(`samples/constitutions/${file}.md`), { name });
      expect([items, asked]).toEqual([[], []]);
    },
  );
});
