// Times `onrecord verify` against a served site of a million entries, 99% of them views.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { CHECKPOINT_PATH } from '@/lib/log/paths';
import { packagePath } from '@/server/paths';
import { startServer } from './processes';

const TARGET = { seconds: 60, megabytes: 300 };
const CLI = packagePath('dist/server/cli.js');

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

async function measure(folder: string, state: string): Promise<void> {
  // A child's peak memory starts at its parent's, so this process must never hold the site.
  if (!existsSync(folder))
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), '--make', folder], {
      stdio: 'inherit',
    });
  const variables = { ONRECORD_DATA: folder, DATABASE_URL: '' };
  const key = execFileSync(process.execPath, [CLI, 'key'], {
    env: { ...process.env, ...variables },
  });
  const server = await startServer([CLI, 'serve'], variables);
  try {
    const url = `http://127.0.0.1:${server.port}`;
    const { size } = parseCheckpoint(await (await fetch(url + CHECKPOINT_PATH)).text());
    console.log(
      `${size.toLocaleString('en')} entries, on ${availableParallelism()} cores with Node ${process.version}\n`,
    );
    const args = [url, '--key', key.toString().trim(), '--state', state];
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
}

const scratch = mkdtempSync(path.join(tmpdir(), 'onrecord-bench-'));
try {
  // A folder that is named keeps the site, for the next run to use.
  const [first = path.join(scratch, 'site'), folder = ''] = process.argv.slice(2);
  if (first === '--make') await (await import('./long-log')).makeLongLog(folder);
  else await measure(first, path.join(scratch, 'state'));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
