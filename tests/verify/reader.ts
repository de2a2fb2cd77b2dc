// A site served on a port of this machine, a reader of it, and the means to tamper in between.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { signCheckpoint } from '@/lib/log/checkpoint';
import { leafHash, rootOf } from '@/lib/log/merkle';
import { encodeBundle, tilePath, tilesFrom } from '@/lib/log/tiles';
import { command } from '@/server/runner/operation';
import { readSecrets, signerOf } from '@/server/secrets';
import { verify } from '@/server/verify/verify';
import { atEnd, newSite } from '../support/site';
import { visit } from '../support/visit';

export function scratch() {
  const folder = mkdtempSync(path.join(tmpdir(), 'onrecord-reader-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export const CHARTER = '# Charter\n\n## Article 1. Dues\n\nDues are ten crowns a year.\n';

export const chartered = () => newSite({ documents: [{ source: CHARTER }] });

/**
 * Serves a stage. `overlay` maps a path to what is served in its place: bytes, a status, or a
 * function of the true text. `before` runs ahead of each answer.
 */
export async function readerOf(stage) {
  const reader = { overlay: new Map(), asked: [], before: null, state: scratch() };
  async function answer(url) {
    reader.asked.push(url);
    await reader.before?.(url);
    const instead = reader.overlay.get(url);
    if (typeof instead === 'number') return [instead, ''];
    if (instead !== undefined && typeof instead !== 'function') return [200, instead];
    const response = await visit(stage.site, url);
    const bytes = Buffer.from(await response.arrayBuffer());
    return [response.status, instead ? instead(bytes.toString()) : bytes];
  }
  // One at a time, since the pages of the site and of the reader's replica share one process here.
  let turn = Promise.resolve();
  const server = createServer((request, response) => {
    turn = turn.then(async () => {
      const [status, body] = await answer(request.url);
      response.writeHead(status).end(body);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  reader.stop = async () => {
    server.closeAllConnections();
    await Promise.all([turn, new Promise((closed) => server.close(closed))]);
  };
  atEnd(reader.stop);

  reader.url = `http://127.0.0.1:${server.address().port}`;
  reader.key = stage.site.verifierKey;
  reader.verify = async (options = {}) => {
    reader.asked.length = 0;
    const { url: target, key, state } = reader;
    const clock = () => stage.clock.now;
    const report = await verify({ target, key, state, clock, pauseMs: 0, ...options });
    await turn;
    return report;
  };
  return reader;
}

/** Appends whatever `run` does, as a host who has changed the product's code could. */
export const forge = ({ site }, caller, run) =>
  site.runner.run('forged', command({ allow: 'signed-in', input: z.object({}), run }), {}, caller);

export async function entriesOf({ site }) {
  const rows = await site.store.reader.entry.findMany({ orderBy: { index: 'asc' } });
  return rows.map(({ bytes }) => Buffer.from(bytes));
}

/** Serves these entries; with `hashes`, tiles to match; with `signer`, a checkpoint over them too. */
export function serveLog({ overlay }, entries, { size = entries.length, hashes, signer } = {}) {
  const leaves = entries.map(leafHash);
  const part = (list, { index, width }) => list.slice(index * 256, index * 256 + width);
  for (const tile of tilesFrom('entries', 0, size)) {
    overlay.set(`/log/${tilePath(tile)}`, encodeBundle(part(entries, tile)));
    if (hashes)
      overlay.set(`/log/${tilePath({ ...tile, level: 0 })}`, Buffer.concat(part(leaves, tile)));
  }
  if (signer)
    overlay.set('/log/checkpoint', signCheckpoint({ size, root: rootOf(leaves) }, signer));
}

export const realSigner = ({ location }) => signerOf(readSecrets(location.folder));

/** Restricts a record and opens it `times` times. */
export async function addViews({ site, cast }, times) {
  const record = { title: 'An incident', reason: 'Still open', details: 'How it was done' };
  const { id } = await site.run('restricted.create', record, cast.architect);
  const view = () => site.run('restricted.view', { id, purpose: 'Reading' }, cast.architect);
  await Promise.all(Array.from({ length: times }, view));
}

export async function lastOfKind({ site }, kind) {
  const row = await site.store.reader.entry.findFirstOrThrow({
    where: { kind },
    orderBy: { index: 'desc' },
  });
  return { index: row.index, ...JSON.parse(Buffer.from(row.bytes).toString()) };
}

/** What a report says is wrong, or else its whole summary, so that a failure shows why. */
export const faultIn = (report) => ({ ...report.fault, says: report.summary });
