import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openMotion } from '@/content/example/votes-holding';
import { parseDocument } from '@/lib/document/parse';
import { withRunningRecord } from '@/server/votes/running-record';
import { hasShared, REAL_RECORD, sharedText } from '../support/shared';
import { newSite } from '../support/site';

const charter = readFileSync(new URL('charter.md', import.meta.url), 'utf8');

/** A site founded on `source`, with one motion ratified and one declined. */
async function afterVoting(source, series) {
  const stage = await newSite({ documents: [{ source, format: 'md' }] });
  await stage.site.run('motions.set-procedure', { expects: 0 }, stage.cast.architect);
  for (const decision of ['ratified', 'declined']) {
    const motion = await openMotion(stage, 'member', {
      series,
      kind: 'design',
      title: `Paint ${decision}`,
      text: 'Paint it.',
    });
    for (const voter of ['member', 'alder', 'briar', 'cedar'])
      await motion.cast(voter, ['approve']);
    await motion.rule('motions.decide', { decision, reason: 'So be it.' });
  }
  const clerk = {
    id: stage.cast.clerk.account,
    nature: 'person',
    roles: ['clerk'],
    via: 'console',
  };
  return async (draft) =>
    (await withRunningRecord(stage.site.runner.context(clerk), draft, await clausesOf(draft)))
      .source;
}

const clausesOf = async (source) => (await parseDocument(source, 'md')).clauses;

test('a ratified motion joins the running record once, numbered after those that the document tells', async () => {
  const next = await afterVoting(charter, 'decision');
  const draft = await next(charter);
  expect(draft).toMatch(
    /was founded\.\n- \*\*Decision 2\. Paint ratified\*\*[^]*Resolved: Paint it\.\n\n## Afterword/,
  );
  expect(draft).not.toContain('declined');
  expect(await next(draft)).toBe(draft);
  expect(await next(charter.replaceAll('\n', '\r\n'))).toBe(draft.replaceAll('\n', '\r\n'));
  expect(await next('# A policy\n\nIt tells no motions.\n')).toBe(
    '# A policy\n\nIt tells no motions.\n',
  );
});

test.skipIf(!hasShared)(
  'the real record gains Motion 32, and no other clause changes',
  async () => {
    const source = sharedText(REAL_RECORD);
    const clauses = await clausesOf(await (await afterVoting(source, 'motion'))(source));
    const words = (some) => some.map(({ anchor, text }) => [anchor, text]);
    expect(clauses.find(({ anchor }) => anchor === 'motion-32').text).toContain('approve, 4–0');
    expect(words(clauses.filter(({ anchor }) => anchor !== 'motion-32'))).toEqual(
      words(await clausesOf(source)),
    );
  },
);
