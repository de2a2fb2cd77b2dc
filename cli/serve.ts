import type { Command } from 'commander';
import { keepHeapSmall } from './support/small-heap';

async function run(): Promise<void> {
  const { localAddress, readEnvironment } = await import('@/server/environment');
  const { jsonLines } = await import('@/server/logger');
  const { checkWritable, openSite } = await import('@/server/site/open');
  const { sayWhyStopped, serveSite } = await import('./support/serve-site');
  try {
    const environment = readEnvironment();
    checkWritable(environment);
    await serveSite(await openSite(environment), environment, false, () => {
      const url = localAddress(environment);
      const words = `On Record is serving at ${url}`;
      // Whatever collects a service's log takes both of its streams.
      if (process.stdout.isTTY) process.stdout.write(`${words}\n`);
      else jsonLines(process.stdout).info({ url }, words);
    });
  } catch (error) {
    sayWhyStopped(error);
  }
}

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('migrate the database, then serve the site')
    .hook('preAction', keepHeapSmall)
    .action(run);
}
