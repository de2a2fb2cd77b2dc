import type { Command } from 'commander';
import { withSite } from './support/with-site';

export function addInvite(program: Command): void {
  program
    .command('invite <handle>')
    .description('print a one-time sign-in link for an account; this is logged')
    .option(
      '--reset',
      'for a lost phone: first take away its second factor, password, provider, sign-ins and tokens',
    )
    .action((handle: string, { reset }: { reset?: boolean }) =>
      withSite(async (site) => {
        const { link } = await site.run(
          reset ? 'accounts.reset' : 'accounts.link',
          { handle },
          'host',
        );
        console.log((await site.ask('settings.get', {})).url + link);
      }),
    );
}
