import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Session } from '@/components/sessions/session';
import { demonstration, miscounted, splitBill, stopped } from '@/content/example/session-stories';
import { filesToColour, listingOf } from '@/lib/sessions/listings';
import { newSite } from '../support/site';
import { submit } from './support';

const stage = await newSite();
const { site, cast } = stage;

async function pageOf(told) {
  const { id } = await submit(stage, {
    ...told,
    participant: { account: cast.participant.account },
  });
  const session = await site.ask('sessions.get', { id }, cast.participant);
  const files = filesToColour(session.story);
  const listings = files.map(listingOf);
  const nodes = await site.ask('sessions.highlight', { listings }, cast.participant);
  const coloured = new Map(files.map((file, at) => [file, nodes[at]]));
  const html = renderToStaticMarkup(<Session {...{ session, coloured }} zone="UTC" />);
  return { html, words: html.replace(/<[^>]+>/g, '') };
}

test('a debated session shows its verdict, dissent in full, spend and coloured code', async () => {
  const told = splitBill(stage.clock.now);
  const { html, words } = await pageOf(told);
  expect(words).toContain('Solution B is recommendedIt has the most approvals: 3 of 3');
  expect(words).toContain(told.rounds[1].ballots[2].dissent);
  expect(words).toContain('Changed its mind: evidence it had missed');
  expect(words).toContain('1.50 USD billed, within a limit of 1.50 USD');
  expect(words).toContain('A further 0.12 USD was spent and absorbed');
  expect(words).toContain('Written with B9 of 1414 of 1413 of 14');
  expect(words).toContain('Alder 1.2, Briar 1 and Cedar 1');
  expect(html).toContain('<span class="t-keyword">export</span>');
  expect(html).not.toContain('style=');
});

test('a miscounted session shows both verdicts, and each departure', async () => {
  const { words } = await pageOf(miscounted);
  expect(words).toMatch(/Reported: solution B .* Counted from the ballots: solution A /);
  expect(words).toContain('for Briar, the first vote stands');
  expect(words).toContain('0.04 USD more than the limit');
});

test('unanimity is evidence, thin tests are warned of, and a script is labelled', async () => {
  const { words } = await pageOf(demonstration);
  for (const said of ['evidence, not proof', 'The tests are thin', 'This is a scripted run'])
    expect(words).toContain(said);
});

test('a stopped task recommends nothing', async () => {
  const { words } = await pageOf(stopped);
  expect(words).toContain('The task was stopped');
  expect(words).toContain(stopped.safetyEvents[0].reason);
});

test('markup in a record stays text, in a known language or not', async () => {
  const content = '<script>alert(1)</script>';
  const files = ['html', 'constructor'].map((language) => ({ path: content, language, content }));
  const solutions = [{ label: 'A', files, reason: content }];
  const { html, words } = await pageOf({ ...demonstration, id: 'markup', solutions });
  expect(html).not.toContain('<script');
  expect(words.split('&lt;script&gt;alert(1)&lt;/script&gt;')).toHaveLength(6);
});
