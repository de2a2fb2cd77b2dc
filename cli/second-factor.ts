import { Argument, type Command } from 'commander';
import { withSite } from './support/with-site';

export function addSecondFactor(program: Command): void {
  program
    .command('second-factor')
    .description(
      'set whether those who read restricted records or approve need one; this is logged',
    )
    .addArgument(new Argument('<rule>').choices(['required', 'optional']))
    .action((rule: string) =>
      withSite(async (site) => {
        await site.run('accounts.second-factor', { required: rule === 'required' }, 'host');
        console.log(`A second factor is now ${rule}.`);
      }),
    );
}
