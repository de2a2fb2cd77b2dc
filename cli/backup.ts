import { Option, type Command } from 'commander';
import type { Lock } from '@/server/backup/file';
import { entries, printFindings, replayProgress } from './support/findings';
import { passphraseOption, readPassphrase } from './support/passphrase';
import { collect } from './support/published';
import { withSite } from './support/with-site';
import { keepHeapSmall } from './support/small-heap';

interface Options {
  recipient?: string[];
  passphraseFile?: string;
  plaintext?: boolean;
}

async function lockFor(options: Options, command: Command): Promise<Lock> {
  if (options.plaintext) return 'plaintext';
  if (options.recipient) return { recipients: options.recipient };
  const passphrase = await readPassphrase(options.passphraseFile, { twice: true });
  if (passphrase !== undefined) return { passphrase };
  return command.error(
    'A backup holds the signing key and everything restricted, so it is encrypted. Give --recipient or --passphrase-file, set ONRECORD_PASSPHRASE, or give --plaintext.',
  );
}

const run = (file: string, options: Options, command: Command) =>
  withSite(async (site) => {
    const { backup, checkFree } = await import('@/server/backup/backup');
    checkFree(file);
    const report = await backup(site, file, await lockFor(options, command), replayProgress);
    console.log(`Saved ${entries(report.size)} of ${report.origin} to ${file}.`);
    if (options.plaintext)
      console.log(
        'It is not encrypted: whoever reads it has the signing key and everything restricted.',
      );
    if (report.findings.total === 0)
      return console.log('The copy passed the audit that a restore makes.');
    printFindings(report);
    console.log(
      'A restore would stop at these. Run `onrecord audit`, and keep your earlier backups.',
    );
    process.exitCode = 1;
  });

export function addBackup(program: Command): void {
  program
    .command('backup <file>')
    .description('save the whole site to a new file, encrypted with age; this is logged')
    .addOption(
      new Option('--recipient <key>', 'encrypt to this age public key (repeatable)')
        .argParser(collect)
        .conflicts('passphraseFile'),
    )
    .addOption(passphraseOption())
    .addOption(
      new Option('--plaintext', 'do not encrypt it').conflicts(['recipient', 'passphraseFile']),
    )
    .hook('preAction', keepHeapSmall)
    .action(run);
}
