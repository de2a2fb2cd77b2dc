import type { Command } from 'commander';
import { formatTime } from '@/lib/time';
import { describeNewOrigin } from './rotate-key';
import { entries, printFindings, replayProgress } from './support/findings';
import { passphraseOption, readPassphrase, secretLines } from './support/passphrase';
import { publishedOption, readPublished } from './support/published';
import { keepHeapSmall } from './support/small-heap';

interface Options {
  identity?: string;
  passphraseFile?: string;
  published?: string[];
  newOrigin?: boolean;
  despiteFaults?: boolean;
}

async function run(file: string, { identity, passphraseFile, ...options }: Options) {
  const { readEnvironment } = await import('@/server/environment');
  const { restore } = await import('@/server/backup/restore');
  const { report, time, lost, compared, key } = await restore(readEnvironment(), file, {
    ...options,
    published: await readPublished(options.published),
    passphrase: () => readPassphrase(passphraseFile),
    identities: () =>
      identity ? secretLines(identity).filter((line) => !line.startsWith('#')) : [],
    progress: replayProgress,
  });
  console.log(
    `Restored ${entries(report.size)} of ${report.origin}, as of ${formatTime(time, 'UTC')}.`,
  );
  if (report.findings.total > 0) printFindings(report);
  if (options.newOrigin) console.log(describeNewOrigin(report.size, lost));
  else if (compared === 0) {
    console.log(
      'No published checkpoint was at hand. If the site signed anything after that time, run `onrecord rotate-key --new-origin --published WHERE` before you serve it, or readers will find a forked log.',
    );
  }
  console.log(`The log’s key is ${key}`);
  console.log(
    'Make sure that the old host has stopped, then serve the site with `npx onrecord serve`.',
  );
}

export function addRestore(program: Command): void {
  program
    .command('restore <file>')
    .description('check a backup, then bring the site back from it; it never overwrites one')
    .option('--identity <file>', 'the file with the age secret key that opens it')
    .addOption(passphraseOption())
    .addOption(publishedOption())
    .option(
      '--new-origin',
      'accept that later entries are lost, and go on under a new name and key',
    )
    .option('--despite-faults', 'restore a backup whose log is sound though other rows are not')
    .hook('preAction', keepHeapSmall)
    .action(run);
}
