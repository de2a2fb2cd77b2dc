import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, type Command } from 'commander';
import { NoteError, parseVerifierKey } from '@/lib/log/note';
import type { Stage } from '@/server/verify/verify';
import { keepHeapSmall } from './support/small-heap';

interface Options {
  key?: string;
  state?: string;
  full?: boolean;
  json?: boolean;
}

const DOING: Record<Stage, string> = {
  entries: 'Reading entries',
  bodies: 'Checking bundles of bodies',
  replay: 'Replaying public entries',
  pages: 'Making and comparing pages',
};

/** One line that changes on a terminal; in a job's log, a line every few seconds. */
function progressLine() {
  const { stderr } = process;
  let last = { stage: '', at: 0 };
  const clear = () => stderr.isTTY && stderr.cursorTo(0) && stderr.clearLine(1);
  function show(stage: Stage, done: number, of: number) {
    if (stage === last.stage && Date.now() - last.at < (stderr.isTTY ? 100 : 5000)) return;
    last = { stage, at: Date.now() };
    clear();
    const line = `${DOING[stage]}: ${done.toLocaleString('en')} of ${of.toLocaleString('en')}`;
    stderr.write(stderr.isTTY ? line : `${line}\n`);
  }
  return { show, clear };
}

function readKey(text: string): string {
  try {
    parseVerifierKey(text.trim());
    return text.trim();
  } catch (error) {
    throw error instanceof NoteError ? new InvalidArgumentError(error.message) : error;
  }
}

function readTarget(target: string): string {
  if (!target.includes('://') || (/^https?:/i.test(target) && URL.canParse(target))) return target;
  throw new InvalidArgumentError('Give a folder, or an address such as https://example.org.');
}

/** A check also gives up a little speed for a heap that stays close to what it holds. */
function beFrugal(): void {
  keepHeapSmall();
  setFlagsFromString('--heap-growing-percent=15');
  setFlagsFromString('--semi-space-growth-factor=1');
}

async function run(target: string, options: Options, command: Command): Promise<void> {
  const { key, state, full, json } = options;
  if (!key)
    command.error(
      'Give --key with the log’s verifier key. The site shows it on /verify, and its operator prints it with `onrecord key`.',
    );
  beFrugal();
  const { default: envPaths } = await import('env-paths');
  const { reportText } = await import('@/lib/verify/report');
  const { verify } = await import('@/server/verify/verify');
  const { endWorkers } = await import('@/server/worker/pool');
  const { show, clear } = progressLine();
  const report = await verify({
    ...{ target, key, full, progress: show },
    async afterParsing() {
      await endWorkers();
      // Starting a thread undid one of the flags.
      beFrugal();
    },
    state: state ?? envPaths('onrecord', { suffix: '' }).data,
  }).finally(clear);
  console.log(json ? JSON.stringify(report, null, 2) : reportText(report));
  if (report.outcome !== 'verified') process.exitCode = 1;
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check a site or a mirror as a stranger would; it needs no account or database')
    .argument('<url-or-folder>', 'the site’s address, or a mirror’s address or folder', readTarget)
    .option('--key <key>', 'required: the log’s verifier key, as /verify shows it', readKey)
    .option('--full', 'check everything again, and not only what is new')
    .option('--state <folder>', 'where to remember what was seen (default: your user data folder)')
    .option('--json', 'print the report as JSON')
    .action(run);
}
