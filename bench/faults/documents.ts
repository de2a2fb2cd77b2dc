// Takes hard documents through every step, and times each answer and a cached address meanwhile.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inviteCast } from '@/content/example/cast';
import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { counted } from '@/lib/words';
import { createSite } from '@/server/site/open';
import { cookieFor } from '../cookie';
import { Writer } from '../large/words';
import { Instance, onrecord } from './instance';
import { SHAPES, type Shape } from './texts';
import type { Trial } from './trial';

const ANSWER_MS = 15_000;
const STALL_MS = 3000;
const HIDDEN_FIELD = /<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g;
const STEWARDS = ['clerk', 'verifier', 'architect'] as const;
type Steward = (typeof STEWARDS)[number];

/** A site with room for a second document, and a ratified motion that lets its text be replaced. */
async function makeCouncil(folder: string) {
  const documents = [{ source: '# Charter\n\n## Article 1\n\nIt applies to all.\n' }];
  const { site, architect } = await createSite({ folder }, { url: 'http://localhost', documents });
  const cast = await inviteCast(site, architect);
  const { revision: expects } = await site.ask('motions.terms', {}, cast.architect);
  const procedure = { expects, steward: false, rotation: [] };
  await site.run('motions.set-procedure', procedure, cast.architect);
  const proposal = { kind: 'governance', title: 'Anew', text: 'Write it anew.' } as const;
  const motion = await openMotion({ site, cast }, 'member', proposal);
  for (const voter of VOTERS) await motion.cast(voter, ['approve'], 'So.');
  await motion.rule('motions.decide', { decision: 'ratified' });
  const { id: document } = await site.run('documents.add', {}, cast.clerk);
  const headers = new Map<Steward, Record<string, string>>();
  for (const handle of STEWARDS) {
    const { token } = await site.run('accounts.token', { handle }, 'host');
    headers.set(handle, {
      authorization: `Bearer ${token}`,
      cookie: await cookieFor(site, handle),
      'content-type': 'application/json',
    });
  }
  /** Its form needs scripts, so this one step is taken beside the server. */
  async function approveRedactions(): Promise<void> {
    const { items } = await site.ask('redactions.list', { limit: 200 }, cast.architect);
    const redactions = items.map(({ id }) => id);
    await site.run('redactions.open', { redactions, purpose: 'Approving' }, cast.architect);
    await site.run('redactions.approve', { redactions }, cast.architect);
  }
  return { site, document, motion: motion.id, headers, approveRedactions };
}

interface Timing {
  step: string;
  ms: number;
  /** The longest wait for a cached address meanwhile. */
  stall: number;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

async function tryShape(trial: Trial, shape: Shape): Promise<string> {
  const folder = trial.newFolder();
  const { site, document, motion, headers, approveRedactions } = await makeCouncil(
    path.join(folder, 'site'),
  );
  const server = await new Instance(trial, { folder: path.join(folder, 'site') }).start();
  const timings: Timing[] = [];
  const refusals: string[] = [];
  const expect = (holds: boolean, what: string) => trial.expect(holds, `${shape.name}: ${what}.`);

  async function timed<Result>(step: string, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const timing = { step, ms: Infinity, stall: 0 };
    const working = work().finally(() => (timing.ms = performance.now() - start));
    while (timing.ms === Infinity) {
      const asked = performance.now();
      // No change to the record takes this out of the cache.
      expect((await server.status('/icon.svg')) === 200, `nothing was served during ${step}`);
      timing.stall = Math.max(timing.stall, performance.now() - asked);
      await sleep(20);
    }
    timings.push(timing);
    expect(timing.ms <= ANSWER_MS, `${step} took ${seconds(timing.ms)}`);
    expect(timing.stall <= STALL_MS, `${step} held the site up for ${seconds(timing.stall)}`);
    return working;
  }

  async function show(address: string, by?: Steward): Promise<string> {
    const init = { headers: by && headers.get(by) };
    const answer = await timed(address.replace(document, 'ID'), () => server.ask(address, init));
    expect(answer?.status === 200, `${address} answered ${answer?.status}`);
    return answer?.text ?? '';
  }

  /** Null if it is refused, which is allowed only where `mayRefuse`. */
  async function post(name: string, by: Steward, input: object, mayRefuse = false) {
    const init = { method: 'POST', headers: headers.get(by), body: JSON.stringify(input) };
    const answer = await timed(name, () => server.ask(`/api/v1/${name}`, init));
    const result = JSON.parse(answer?.text ?? '{}') as { revision?: number; rule?: string };
    if (answer?.status === 200) return result;
    const isRefusal = [413, 422].includes(answer?.status ?? 0);
    expect(mayRefuse && isRefusal, `${name} answered ${answer?.text.slice(0, 200)}`);
    refusals.push(`${name} ${result.rule}`);
    return null;
  }

  /** Sends the form of a console page that has these words, as a browser without scripts would. */
  async function press(words: string, address: string, by: Steward): Promise<void> {
    const forms = (await show(address, by)).split('<form ').map((form) => form.split('</form>')[0]);
    const body = new FormData();
    const form = forms.slice(1).findLast((one) => one?.includes(words)) ?? '';
    for (const [, name = '', value = ''] of form.matchAll(HIDDEN_FIELD))
      body.append(name, value.replaceAll('&quot;', '"'));
    const { cookie = '' } = headers.get(by) ?? {};
    const init = { method: 'POST', headers: { cookie, origin: server.url }, body };
    const answer = await timed(words, () => server.ask(address, init));
    expect(answer?.status === 303, `"${words}" answered ${answer?.status}`);
  }

  async function publish(file: string, edition: number): Promise<boolean> {
    const start = await show(`/api/v1/drafts/start?document=${document}`, 'clerk');
    const draft = {
      ...{ document, file, summary: 'A text.', motions: edition > 1 ? [motion] : [] },
      expects: (JSON.parse(start) as { revision: number }).revision,
      // The second edition has its redactions carried over.
      passages: (edition > 1 ? [] : shape.hidden)?.map((words) => ({
        words,
        category: 'personal',
        reason: 'Private.',
      })),
    };
    if (!(await post('drafts/save', 'clerk', draft, true))) return false;
    await show(`/console/documents/${document}/draft`, 'clerk');
    if (shape.hidden) await approveRedactions();
    const submitted = await post('review/submit', 'clerk', {});
    await show(`/console/documents/${document}/draft/preview`, 'verifier');
    const check = { expects: submitted?.revision, verdict: 'pass' };
    await post('review/check', 'verifier', check);
    await press('Approve and publish', '/console/review', 'architect');
    const page = await show('/documents/2');
    await show(/href="(\/clauses\/[^"]+)/.exec(page)?.[1] ?? '/changelog');
    for (const address of ['/', '/search?q=the+article']) await show(address);
    return true;
  }

  async function command(...args: string[]): Promise<void> {
    const lines: string[] = [];
    const run = () => once(onrecord({ folder: path.join(folder, 'new') }, args, lines), 'close');
    const [status] = await timed(`onrecord ${args[0]}`, run);
    const isRefusal = status === 1 && !lines.some((line) => /^\s+at /.test(line));
    expect(status === 0 || isRefusal, `onrecord ${args[0]} ended with ${lines.at(-1)}`);
    if (isRefusal) refusals.push(`onrecord ${args[0]}`);
  }

  const writer = new Writer();
  const [first, second] = [shape.write(writer), shape.write(writer)];
  const editions = !(await publish(first, 1)) ? 0 : (await publish(second, 2)) ? 2 : 1;
  if (editions === 2) await show('/documents/2/compare/1...2');
  // The short form may be on a busy machine, where a command takes seconds only to start.
  if (trial.rounds > 1) {
    // Refusing everything in time must not pass.
    if (shape === SHAPES[0]) expect(editions === 2, 'it was refused');
    await post('import/preview', 'clerk', { source: first, fileName: 'votes.md' }, true);
    const [one, other] = [path.join(folder, 'first.md'), path.join(folder, 'second.md')];
    writeFileSync(one, first);
    writeFileSync(other, second);
    await command('check', other, '--against', one);
    await command('init', '--from', one);
  }
  await server.stop('SIGTERM');
  await site.close();

  const worst = (by: 'ms' | 'stall') => {
    const timing = timings.reduce((most, one) => (one[by] > most[by] ? one : most));
    return `${seconds(timing[by])} (${timing.step})`;
  };
  const outcome = `${counted(editions, 'edition')} published; refused: ${refusals.join(', ') || 'nothing'}`;
  return `${shape.name}: slowest ${worst('ms')}, longest stall ${worst('stall')}; ${outcome}`;
}

export async function hardDocuments(trial: Trial): Promise<string> {
  const lines = [''];
  for (const shape of SHAPES.slice(0, trial.rounds)) lines.push(await tryShape(trial, shape));
  return lines.join('\n          ');
}
