import type { Command } from 'commander';
import { counted } from '@/lib/words';
import { entries, showProgress } from './support/findings';
import { withSite } from './support/with-site';

const run = (folder: string, options: { url?: string; trial?: boolean }) =>
  withSite(async (site) => {
    const { writeMirror } = await import('@/server/mirror/mirror');
    const { validate } = await import('@/server/runner/input');
    const { placeInput } = await import('@/server/mirror/subject');
    const given = validate(placeInput, options);
    const progress = (files: number) => showProgress(`Rendered ${counted(files, 'file')}`);
    const { size, url, files, removed } = await writeMirror(site, folder, { ...given, progress });
    showProgress('');
    if (!options.trial) {
      if (given.url) await site.run('mirror.place', given, 'host');
      await site.run('mirror.record', { size }, 'host');
    }
    console.log(
      `Wrote ${counted(files.length, 'file')} to ${folder}: the public site at ${entries(size)}.`,
    );
    console.log(`Its feed and citations name the address ${url}; --url changes that.`);
    if (removed > 0)
      console.log(
        `Removed ${counted(removed, 'file')} of the last mirror. Remove them on the host too, as \`rsync --delete\` does.`,
      );
  });

export function addMirror(program: Command): void {
  program
    .command('mirror <folder>')
    .description('write the public site and its log as static files, or bring a mirror up to date')
    .option(
      '--url <url>',
      'where it will be served, which is remembered (default: the site’s address)',
    )
    .option('--trial', 'do not count it as the mirror that the console reminds you of')
    .action(run);
}
