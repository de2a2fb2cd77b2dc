// Times `onrecord verify` against a served site of a million entries, 99% of them views.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import { inviteCast } from '@/content/example/cast';
import { publish, type Stage } from '@/content/example/stage';
import { openMotion, VOTERS } from '@/content/example/votes-holding';
import { viewed } from '@/server/bodies/kinds';
import { packagePath } from '@/server/paths';
import { command } from '@/server/runner/operation';
import { createSite, openSite } from '@/server/site/open';
import { startServer } from './processes';

const ENTRIES = 1_000_000;
const VIEWS_FOR_EACH_PUBLIC = 99;
const TARGET = { seconds: 60, megabytes: 300 };
const CLI = packagePath('dist/server/cli.js');

/** Real view entries, thousands to a command: made one by one they would take ten minutes. */
const addViews = command({
  summary: 'Logs many views.',
  allow: ['architect'],
  input: z.object({ count: z.int() }),
  run(act, { count }) {
    const facts = { what: 'record' as const, target: act.self.id, viewer: act.self.id };
    const purpose = act.text('Measuring', 'restricted');
    for (let made = 0; made < count; made++)
      act.append(viewed, facts, { purpose }, { audience: 'restricted' });
  },
});

/** Each day has a motion with four ballots, an erratum and a review, with views between all steps. */
async function holdDays(stage: Stage): Promise<void> {
  const { site, cast } = stage;
  let views = 0;
  async function step<Result>(doing: Promise<Result>): Promise<Result> {
    const result = await doing;
    const { size } = site.head;
    const count = Math.min((size - views) * VIEWS_FOR_EACH_PUBLIC - views, ENTRIES - size);
    if (count <= 0) return result;
    await site.runner.run('views', addViews, { count }, cast.architect);
    views += count;
    return result;
  }
  await site.run('motions.set-procedure', { steward: false, expects: 0 }, cast.architect);
  for (let day = 1; site.head.size < ENTRIES; day++) {
    const words = `The business of day ${day}. `;
    const question = { kind: 'governance' as const, title: words, text: words.repeat(20) };
    const motion = await step(openMotion(stage, 'alder', question));
    for (const voter of VOTERS)
      await step(motion.cast(voter, [voter === 'cedar' ? 'reject' : 'approve'], words.repeat(10)));
    await step(motion.rule('motions.decide', { decision: 'ratified' }));
    const erratum = { wrong: words, right: 'Other words', cause: 'A slip', caughtBy: 'A reader' };
    await step(site.run('errata.draft', { ...erratum, state: 'verified' }, cast.clerk));
    await step(publish(stage));
    if (day % 50 === 0) console.error(`Made ${site.head.size.toLocaleString('en')} entries.`);
  }
}

async function siteIn(folder: string) {
  if (existsSync(folder)) return openSite({ folder });
  const articles = Array.from(
    { length: 100 },
    (_, at) => `## Article ${at + 1}\n\n${'A rule. '.repeat(150)}`,
  );
  const documents = [{ source: `# Charter\n\n${articles.join('\n\n')}\n` }];
  const { site, architect } = await createSite({ folder }, { url: 'http://bench.test', documents });
  await holdDays({ site, cast: await inviteCast(site, architect) });
  return site;
}

const REPORT_USAGE =
  'data:text/javascript,import{isMainThread}from"node:worker_threads";if(isMainThread)process.on("exit",()=>console.log(JSON.stringify(process.resourceUsage())))';

async function timeVerify(label: string, args: string[]): Promise<boolean> {
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, CLI, 'verify', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [printed] = await Promise.all([text(child.stdout), once(child, 'exit')]);
  const seconds = (performance.now() - started) / 1000;
  const lines = printed.trim().split('\n');
  const usage = JSON.parse(lines.pop() ?? '') as NodeJS.ResourceUsage;
  const [megabytes, cpu] = [usage.maxRSS / 1024, (usage.userCPUTime + usage.systemCPUTime) / 1e6];
  console.log(lines.join('\n'));
  console.log(
    `\n${label}: ${seconds.toFixed(1)} s (target ${TARGET.seconds}), ${cpu.toFixed(1)} s of processor time, ${megabytes.toFixed(0)} MB at most (target ${TARGET.megabytes})\n`,
  );
  return child.exitCode === 0 && seconds < TARGET.seconds && megabytes < TARGET.megabytes;
}

const scratch = mkdtempSync(path.join(tmpdir(), 'onrecord-bench-'));
try {
  // A folder that is named keeps the site, for the next run to use.
  const folder = process.argv[2] ?? path.join(scratch, 'site');
  const site = await siteIn(folder);
  const { verifierKey, head } = site;
  await site.close();
  const server = await startServer([CLI, 'serve'], { ONRECORD_DATA: folder, DATABASE_URL: '' });
  try {
    const url = `http://127.0.0.1:${server.port}`;
    console.log(
      `${head.size.toLocaleString('en')} entries, on ${availableParallelism()} cores with Node ${process.version}\n`,
    );
    const args = [url, '--key', verifierKey, '--state', path.join(scratch, 'state')];
    const met = [await timeVerify('First run', args), await timeVerify('Later run', args)];
    for (const page of [
      '/log?limit=49',
      '/log',
      '/log?topic=status',
      '/log?topic=unseen',
      '/log?before=2100-01-01',
      '/log/entries/500000.tlog-proof',
    ]) {
      const started = performance.now();
      const response = await fetch(url + page);
      await response.text();
      console.log(
        `${page}: ${response.status} in ${(performance.now() - started).toFixed(0)} ms, uncached`,
      );
    }
    if (met.includes(false)) process.exitCode = 1;
  } finally {
    await server.stop();
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
