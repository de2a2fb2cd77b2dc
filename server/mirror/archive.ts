import { execFile } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { PassThrough } from 'node:stream';
import { ReadableStream as WebStream } from 'node:stream/web';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { ZipFile } from 'yazl';
import { refuse } from '@/lib/refusal';
import { isoTime } from '@/lib/time';
import { withScratch } from '../files';
import { logFault } from '../logger';
import { packagePath } from '../paths';
import type { Caller } from '../runner/caller';
import type { Site } from '../site/site';
import { readManifest } from './folder';

/** A download that nobody reads must not keep its scratch copy for good. */
const MOST_MS = 3_600_000;

/** In a process of its own, so that this one goes on serving meanwhile. */
async function makeMirror({ store }: Site, into: string) {
  const { folder, databaseUrl = '' } = store.location;
  const command = [packagePath('dist/server/cli.js'), 'mirror', into, '--trial'];
  await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, ONRECORD_DATA: folder, DATABASE_URL: databaseUrl },
    timeout: MOST_MS,
  });
  const manifest = readManifest(into);
  if (!manifest) throw new Error('No mirror was written.');
  return manifest;
}

function zipOf(folder: string): NodeJS.ReadableStream {
  const zip = new ZipFile();
  zip.on('error', (error: Error) => zip.outputStream.emit('error', error));
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    const file = path.join(folder, name);
    if (statSync(file).isFile()) zip.addFile(file, name);
  }
  zip.end();
  return zip.outputStream;
}

/** Answers with a new mirror as a zip file. It counts as made once the last of it has been sent. */
export function archiver(site: Site) {
  let making = false;

  async function send(scratch: string, caller: Caller, answer: (response: Response) => void) {
    const folder = path.join(scratch, 'mirror');
    const { size, asOf } = await makeMirror(site, folder).finally(() => (making = false));
    const body = new PassThrough();
    const name = `mirror-${isoTime(asOf).slice(0, 10)}-${size}.zip`;
    const headers = {
      'content-type': 'application/zip',
      'content-disposition': `attachment; filename="${name}"`,
    };
    answer(new Response(WebStream.from(body) as ReadableStream, { headers }));
    await pipeline(zipOf(folder), body, { signal: AbortSignal.timeout(MOST_MS) });
    await site.run('mirror.record', { size }, caller);
  }

  return async (caller: Caller): Promise<Response> => {
    await site.admit('mirror.record', caller);
    if (making)
      throw refuse('mirror.busy', 'A mirror is being made already.', 'Try again when it is done.');
    return new Promise((resolve, reject) => {
      withScratch(site.store.location.folder, (scratch) => {
        making = true;
        return send(scratch, caller, resolve);
      }).catch((error: unknown) => {
        logFault('making a mirror', error);
        reject(
          refuse(
            'mirror.failed',
            'The mirror could not be made.',
            'Run `onrecord mirror FOLDER` on the host, which says why.',
            { status: 503 },
          ),
        );
      });
    });
  };
}
