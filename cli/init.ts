import { Option, type Command } from 'commander';
import { formatOf } from '@/lib/document/edition';
import { MAX_DOCUMENT_BYTES } from '@/lib/document/limits';
import { counted } from '@/lib/words';
import { ENCODING_OPTION, readUserFile } from './support/read-file';

interface Options {
  from?: string[];
  name?: string;
  url?: string;
  zone?: string;
  architect?: string;
  encoding?: string;
  example?: boolean;
}

async function init(
  { from, example, encoding, ...options }: Options,
  command: Command,
): Promise<void> {
  if (!from && !example) command.error('Give --from FILE for a real site, or --example.');
  const { localAddress, readEnvironment } = await import('@/server/environment');
  const environment = readEnvironment();
  const url = options.url ?? localAddress(environment);

  if (!from) {
    const { createExample } = await import('@/content/example/create');
    const { printExampleLinks } = await import('./support/example-links');
    const { site } = await createExample(environment, url);
    return printExampleLinks(site, url).finally(() => site.close());
  }

  const { createSite } = await import('@/server/site/open');
  const documents = from.map((file) => ({
    source: readUserFile(file, MAX_DOCUMENT_BYTES, encoding),
    format: formatOf(file),
    file,
  }));
  const { site, link, warnings } = await createSite(environment, { ...options, url, documents });
  for (const [at, count] of warnings.entries()) {
    if (count > 0)
      console.error(`${from[at]}: ${counted(count, 'warning')}, which \`onrecord check\` lists.`);
  }
  const settings = await site.ask('settings.get', {}).finally(() => site.close());
  console.error(
    `Created ${settings.name}. Serve it with \`npx onrecord serve\`, then claim the account "architect" with this one-time link:`,
  );
  console.log(settings.url + link);
}

export function addInit(program: Command): void {
  program
    .command('init')
    .description('create a site; it never overwrites one')
    .option(
      '--from <file>',
      'a Markdown or MDX document that is already public, to be edition 1; repeat it for further documents',
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option('--name <name>', 'the site’s name (default: the document’s title)')
    .option(
      '--url <url>',
      'its public address, which also names its log for good (default: this machine)',
    )
    .option('--zone <zone>', 'the time zone in which it shows times (default: UTC)')
    .option('--architect <name>', 'the architect’s public name')
    .option(...ENCODING_OPTION)
    .addOption(
      new Option('--example', 'create the fictional example').conflicts([
        'from',
        'name',
        'zone',
        'architect',
      ]),
    )
    .action(init);
}
