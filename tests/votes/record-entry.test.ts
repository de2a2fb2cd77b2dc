import { toString } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { recordEntry } from '@/lib/votes/record-entry';
import { ballot, item, motion, shown } from './made-up';

const ratified = (more) =>
  motion({
    state: 'ratified',
    decision: { time: 1_900_000_000 },
    round: {
      ...{ state: 'closed', absent: ['Cedar'], items: [item({ tieBreak: ['approve'] })] },
      ballots: [ballot('Ash', 'approve'), ballot('Birch', 'reject', { flags: ['no-end'] })],
    },
    ...more,
  });

test('tells the advice, each vote and the decision', () => {
  expect(
    recordEntry(ratified({ resolution: shown('Paint it\ntwice.'), amendedSinceVote: true }), 'UTC'),
  ).toBe(
    `- **Motion 7. Paint the shed** (ratified, 17 March 2030). This was a question of design. Falsification Steward: Cedar.
  - Item 1: **tied 1–1 between approve and reject**. Ash: approve; Birch: reject (unverified); Cedar: absent. The architect chose approve.
  - Ash and Birch, acting in the absence of Cedar.
  - Resolved, as amended after the vote and not voted again: Paint it twice.
`,
  );
});

test('keeps members’ words as words, in Markdown and in MDX', () => {
  const words = '**a** <b>c</b> {d} [e](f) ~~g~~ `h` &amp; # i';
  const entry = recordEntry(ratified({ title: shown(words), resolution: shown(words) }), 'UTC');
  for (const plugins of [[remarkGfm], [remarkGfm, remarkMdx]]) {
    const text = toString(unified().use(remarkParse).use(plugins).parse(entry));
    expect(text.split(words)).toHaveLength(3);
  }
});
