import type { Command } from 'commander';
import { withSite } from './support/with-site';

export function addToken(program: Command): void {
  program
    .command('token <handle>')
    .description('print an API token for an account; this is logged')
    .option('--days <days>', 'how long it lasts (default: 90)', Number)
    .action((handle: string, { days }: { days?: number }) =>
      withSite(async (site) => {
        console.log((await site.run('accounts.token', { handle, days }, 'host')).token);
      }),
    );
}
