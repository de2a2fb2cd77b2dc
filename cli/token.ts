import type { Command } from 'commander';
import { withSite } from './support/with-site';

export function addToken(program: Command): void {
  program
    .command('token <handle>')
    .description('print an API token for an account; this is logged')
    .option('--days <days>', 'how long it lasts (default: 90)', Number)
    .option(
      '--scopes <scopes...>',
      'limit it, such as to restricted:read or *:read (default: all that the account may do)',
    )
    .action((handle: string, terms: { days?: number; scopes?: string[] }) =>
      withSite(async (site) => {
        console.log((await site.run('accounts.token', { handle, ...terms }, 'host')).token);
      }),
    );
}
