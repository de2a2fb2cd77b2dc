import { Option } from 'commander';
import { refuse } from '@/lib/refusal';
import { MEGABYTE } from '@/lib/schema';
import { readUserFile } from './read-file';

/** There is no option for the passphrase itself: other users can read a command line. */
export const passphraseOption = () =>
  new Option('--passphrase-file <file>', 'read the passphrase from the first line of a file');

/** The lines of a file of secrets, without what an editor adds around them. */
export const secretLines = (file: string) =>
  readUserFile(file, MEGABYTE)
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);

async function ask(message: string): Promise<string> {
  const { default: password } = await import('@inquirer/password');
  const typed = await password({ message }, { output: process.stderr }).catch(() => {
    throw refuse('backup.passphrase', 'No passphrase was given.', 'Nothing was done.');
  });
  return typed.trim();
}

/** From a file, the environment or the terminal. Undefined where there is none of them. */
export async function readPassphrase(file: string | undefined, { twice = false } = {}) {
  if (file) return secretLines(file)[0] ?? '';
  if (process.env.ONRECORD_PASSPHRASE) return process.env.ONRECORD_PASSPHRASE.trim();
  if (!process.stdin.isTTY) return undefined;
  const passphrase = await ask('Passphrase of the backup:');
  if (twice && passphrase !== (await ask('The same again:')))
    throw refuse('backup.passphrase', 'The two passphrases differ.', 'Run the command again.');
  return passphrase;
}
