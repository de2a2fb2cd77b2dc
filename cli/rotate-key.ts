import type { Command } from 'commander';
import type { Known } from '@/server/anchor/anchor';
import { entries } from './support/findings';
import { publishedOption, readPublished } from './support/published';

export function describeNewOrigin(entry: number, lost: Known | null): string {
  const cited = lost
    ? `the lost checkpoint of ${entries(lost.size)}`
    : 'the last checkpoint of the old one, since no later one was given';
  return `Entry ${entry} starts a new origin, and cites ${cited}. Readers do not follow this by themselves: give them the new key.`;
}

async function run(options: { newOrigin?: boolean; published?: string[] }, command: Command) {
  if (options.published && !options.newOrigin) command.error('--published goes with --new-origin.');
  const { readEnvironment } = await import('@/server/environment');
  const { rotateKey, startNewOrigin } = await import('@/server/keys/rotate');
  const location = readEnvironment();
  if (options.newOrigin) {
    const { entry, lost, key } = await startNewOrigin(
      location,
      await readPublished(options.published),
    );
    console.error(describeNewOrigin(entry, lost));
    console.log(key);
  } else {
    const { entry, key } = await rotateKey(location);
    console.error(
      `Entry ${entry} hands the log over to a new key. Readers with the old key follow it.`,
    );
    console.log(key);
  }
  const others = location.databaseUrl ? ' Copy secrets.json to every other instance.' : '';
  console.error(`Take a new backup: the earlier ones hold only the old key.${others}`);
}

export function addRotateKey(program: Command): void {
  program
    .command('rotate-key')
    .description('replace the log’s signing key, and print the new verifier key; this is logged')
    .option('--new-origin', 'accept that entries are lost, and go on under a new name as well')
    .addOption(publishedOption())
    .action(run);
}
