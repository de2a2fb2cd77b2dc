import type { Command } from 'commander';

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('migrate the database, then serve the site')
    .action(async () => {
      const { readEnvironment } = await import('@/server/environment');
      const { openSite } = await import('@/server/site/open');
      const { serveSite } = await import('./support/serve-site');
      const environment = readEnvironment();
      await serveSite(await openSite(environment), environment, false);
    });
}
