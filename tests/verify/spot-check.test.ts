// What /verify's script finds. tests/browser/verify.spec.ts drives the page itself.
import { expect, test } from 'vitest';
import { formatProof, parseProof } from '@/lib/log/proof';
import { SpotCheck } from '@/lib/verify/spot-check';
import { entryFinding, failureFinding, fileFinding, logFinding } from '@/lib/verify/spot-findings';
import { rotateKey } from '@/server/keys/rotate';
import { pageText } from '../support/visit';
import {
  addViews,
  CHARTER,
  chartered,
  entriesOf,
  lastOfKind,
  readerOf,
  realSigner,
  serveLog,
} from './reader';

const stage = await chartered();
await addViews(stage, 260);
const edition = await lastOfKind(stage, 'documents.published');
const proof = await pageText(stage.site, `/log/entries/${edition.index}.tlog-proof`);
const remembered = { key: stage.site.verifierKey, checkpoint: stage.site.head.checkpoint };
await rotateKey(stage.location, () => stage.clock.now);
await stage.site.catchUp();
await addViews(stage, 5);
const entries = await entriesOf(stage);

async function find(finding, tamper, memory = remembered) {
  const reader = await readerOf(stage);
  tamper?.(reader);
  const get = async (path) => new Uint8Array(await (await fetch(reader.url + path)).arrayBuffer());
  const { tone, title, text } = await SpotCheck.open(get, memory)
    .then(finding)
    .catch(failureFinding);
  return `${tone}: ${title}. ${text}`;
}
const ofFile = (text, tamper) => find((log) => fileFinding(log, Buffer.from(text)), tamper);

test('a browser follows the log and its key from what it remembers', async () => {
  expect(await find((log) => logFinding(log, remembered))).toMatch(
    /^good: Nothing has been rewritten.*old key vouched/,
  );
  expect(await find((log) => logFinding(log, null), null, null)).toMatch(
    /^good.*key that the site itself gives/,
  );
});

test('a rewrite or a truncation since the last visit is caught', async () => {
  const signer = realSigner(stage);
  const now = { key: stage.site.verifierKey, checkpoint: stage.site.head.checkpoint };
  const under = (served) =>
    find(
      () => expect.unreachable(),
      (reader) => serveLog(reader, served, { hashes: true, signer }),
      now,
    );
  expect(await under(entries.slice(0, -1))).toMatch(/^bad.*cut short/);
  expect(await under([...entries.slice(0, -1), entries[0], entries[1]])).toMatch(/^bad.*rewritten/);
});

test('an entry is proved, and an altered entry or text is not', async () => {
  const check = (tamper) => find((log) => entryFinding(log, edition.index), tamper);
  expect(await check()).toMatch(/^good.*an edition was published.* 3 public bodies/);
  expect(
    await check((reader) => serveLog(reader, entries.with(edition.index, entries[0]))),
  ).toMatch(/^bad.*not the one/);
  expect(
    await check(({ overlay }) =>
      overlay.set('/log/bodies/0', (json) => json.replace('ten crowns', 'two crowns')),
    ),
  ).toMatch(/^bad.*text "source" altered/);
  expect(await find((log) => entryFinding(log, entries.length))).toMatch(
    /^warn: There is no entry/,
  );
});

test('a file is told from an edited one, however it was saved', async () => {
  expect(await ofFile(CHARTER)).toMatch(
    /^good: This file is edition 1 of the constitution. Byte for byte/,
  );
  expect(await ofFile(`\ufeff${CHARTER.replaceAll('\n', '\r\n')}`)).toMatch(
    /^good.*edition 1.*But for its line ends/,
  );
  for (const other of [CHARTER.replace('ten', 'two'), ''])
    expect(await ofFile(other)).toMatch(/^warn.*no edition/);
});

test('the site’s word on which edition a file is does not stand against the log', async () => {
  const renumber = ({ overlay }) =>
    overlay.set('/verify.json', (json) => json.replace('/v/1', '/v/2'));
  expect(await ofFile(CHARTER, renumber)).toMatch(/^bad.*does not bear out/);
});

test('a proof made under the old key holds, however it was saved, and a changed one does not', async () => {
  for (const saved of [proof, proof.trimEnd(), `\ufeff${proof.replaceAll('\n', '\r\n')}\r\n`])
    expect(await ofFile(saved)).toMatch(/^good: The proof holds/);
  const read = parseProof(proof);
  const changes = [
    formatProof({ ...read, index: read.index + 1 }),
    formatProof({ ...read, extra: { ...read.extra, entry: entries[0].toString() } }),
    formatProof({ ...read, extra: { ...read.extra, facts: { ...read.extra.facts, text: '{}' } } }),
    formatProof({ ...read, checkpoint: read.checkpoint.replace(/\n\d+\n/, '\n9\n') }),
    proof.slice(0, 60),
  ];
  for (const changed of changes)
    expect(await ofFile(changed)).toMatch(/^bad: The proof does not hold/);
});
