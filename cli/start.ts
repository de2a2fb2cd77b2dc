import { renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { keepHeapSmall } from './support/small-heap';

async function start({ dev = false }: { dev?: boolean }): Promise<void> {
  const { localAddress, readEnvironment } = await import('@/server/environment');
  const { checkWritable, hasSite, openSite, refuseWithoutSecrets } =
    await import('@/server/site/open');
  const { serveSite } = await import('./support/serve-site');
  const environment = readEnvironment();
  const address = localAddress(environment);
  const greet = () => void process.stdout.write(`On Record is serving at ${address}\n`);
  checkWritable(environment);
  if (hasSite(environment)) return serveSite(await openSite(environment), environment, dev, greet);
  await refuseWithoutSecrets(environment);

  // Beside the data folder and always on SQLite, so that it is never in the way of a real site.
  const folder = `${path.resolve(environment.folder)}-example`;
  if (!hasSite({ folder })) {
    console.error('There is no site yet. Making the example.');
    const { createExample } = await import('@/content/example/create');
    const unfinished = `${folder}.unfinished`;
    rmSync(unfinished, { recursive: true, force: true });
    await (await createExample({ folder: unfinished }, address)).site.close();
    renameSync(unfinished, folder);
  }
  const { printExampleLinks } = await import('./support/example-links');
  const site = await openSite({ folder });
  await serveSite(site, { ...environment, mail: null }, dev, async () => {
    greet();
    await printExampleLinks(site, address);
    process.stdout.write('To make a real site: npx onrecord init --from FILE\n');
  });
}

export function addStart(program: Command): void {
  program
    .command('start')
    .description('serve the site or, if there is none yet, the example')
    .option('--dev', 'reload pages as their source is edited')
    .hook('preAction', keepHeapSmall)
    .action(start);
}
