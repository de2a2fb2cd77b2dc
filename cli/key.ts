import type { Command } from 'commander';
import { withSite } from './support/with-site';

export function addKey(program: Command): void {
  program
    .command('key')
    .description('print the key with which anyone can check the log’s checkpoints')
    .action(() => withSite((site) => console.log(site.verifierKey)));
}
