import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { refuse } from '@/lib/refusal';
import { knownFrom } from '../anchor/anchor';
import { shortfall } from '../anchor/check';
import { withCopy } from '../audit/audit';
import { lostAmong } from '../keys/origins';
import { packagePath } from '../paths';
import { replaceSecrets } from '../secrets';
import { openSite } from '../site/open';
import type { Site } from '../site/site';
import { crawl, type Crawling } from './crawl';
import { CHECKPOINT, FORMAT, readManifest, update, type Manifest } from './folder';

/** The mirror's checkpoint was published, so it must not give way to one of another history. */
async function checkNoFork(site: Site, origin: string, folder: string): Promise<void> {
  const file = path.join(folder, CHECKPOINT);
  if (!existsSync(file)) return;
  const known = knownFrom(readFileSync(file, 'utf8'), file, 'Write the mirror to a new folder.');
  if (!(await lostAmong(site.store.reader, site.head, origin, [known]))) return;
  throw refuse(
    'mirror.ahead',
    `The log does not extend the mirror in ${folder}. ${shortfall(site.head.size, known)}`,
    `Nothing was written. If the site was restored from an older backup, run \`onrecord rotate-key --new-origin --published ${folder}\` first.`,
  );
}

/**
 * Writes the public site and its log as static files. It is rendered from a copy of the database
 * with the clock stopped, so every file is of one moment however busy the site is.
 */
export async function writeMirror(live: Site, folder: string, options: Partial<Crawling> = {}) {
  readManifest(folder);
  const { publicFolder = packagePath('public'), progress } = options;
  return withCopy(live.store, async (copy, { secrets }) => {
    replaceSecrets(copy, secrets);
    const now = live.now();
    const site = await openSite({ folder: copy }, () => now);
    try {
      const { origin, size } = parseCheckpoint(site.head.checkpoint);
      await checkNoFork(site, origin, folder);
      const url =
        options.url ??
        (await site.ask('mirror.get', {}, 'host')).url ??
        (await site.ask('settings.get', {})).url;
      const made = path.join(copy, 'mirror');
      const files = await crawl(site, made, { url, publicFolder, progress });
      const manifest: Manifest = { format: FORMAT, origin, size, asOf: site.now(), url, files };
      return { ...manifest, removed: update(folder, made, manifest) };
    } finally {
      await site.close();
    }
  });
}
