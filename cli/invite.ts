import type { Command } from 'commander';
import { withSite } from './support/with-site';

export function addInvite(program: Command): void {
  program
    .command('invite <handle>')
    .description('print a one-time sign-in link for an account; this is logged')
    .action((handle: string) =>
      withSite(async (site) => {
        const { link } = await site.run('accounts.link', { handle }, 'host');
        console.log((await site.ask('settings.get', {})).url + link);
      }),
    );
}
