import type { Command } from 'commander';
import { counted } from '@/lib/words';
import type { Report } from '@/server/audit/examine';
import { entries, printFindings, replayProgress } from './support/findings';
import { keepHeapSmall } from './support/small-heap';

function printScope({ origin, size, root, anchored, compared }: Report): void {
  console.log(`Read ${entries(size)} of ${origin}, with the root ${root}.`);
  console.log(
    anchored === null
      ? 'This data folder has no trust anchor yet, so a shortened log would not be noticed.'
      : `Held them against the checkpoint, and against the trust anchor at ${entries(anchored)}.`,
  );
  if (!compared)
    return console.log('The texts and tables were not checked: the log cannot be replayed.');
  const { texts, erased, tables, outside } = compared;
  console.log(
    `Checked ${counted(texts, 'text')} (${erased} more erased), and ${counted(tables, 'table')} against a replay of the log.`,
  );
  console.log(`Outside the log, and checked only for unknown accounts: ${outside.join(', ')}.`);
}

async function run(options: { rebuild?: boolean }): Promise<void> {
  const { readEnvironment } = await import('@/server/environment');
  const { audit, rebuild } = await import('@/server/audit/audit');
  const location = readEnvironment();
  const report = options.rebuild
    ? await rebuild(location, replayProgress)
    : { ...(await audit(location, replayProgress)), entry: null };
  printScope(report);
  if (report.findings.total === 0) return console.log('No fault was found.');
  printFindings(report);

  const { counts } = report.findings;
  if (report.entry !== null)
    console.log(`The tables were rebuilt from the log. Entry ${report.entry} records it.`);
  else if (counts.rebuild > 0)
    console.log(`\`onrecord audit --rebuild\` puts ${counts.rebuild} of them right from the log.`);
  if (counts.log > 0)
    console.log('Nothing was changed. Keep this database as evidence, and restore a backup.');
  if (counts.hand > 0)
    console.log(`The log alone cannot mend ${counts.hand} of them: see docs/audit.md.`);
  if (report.entry === null || counts.hand > 0) process.exitCode = 1;
}

export function addAudit(program: Command): void {
  program
    .command('audit')
    .description('replay the log, and name every row that it does not explain')
    .option('--rebuild', 'also make the tables what the log gives; commands wait meanwhile')
    .hook('preAction', keepHeapSmall)
    .action(run);
}
