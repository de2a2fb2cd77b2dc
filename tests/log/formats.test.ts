import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { originOf } from '@/lib/log/checkpoint';
import { canonicalBytes, commit } from '@/lib/log/entry';
import { formatVerifierKey, openNote, parseVerifierKey } from '@/lib/log/note';
import { decodeBundle, encodeBundle, parseTilePath, tilePath, widthAt } from '@/lib/log/tiles';
import { hasShared, sharedJson, sharedPath } from '../support/shared';

describe.skipIf(!hasShared)('public vectors', () => {
  test.each(['arrays', 'french', 'structures', 'unicode', 'values', 'weird'])(
    'RFC 8785: %s',
    (name) => {
      const canonical = canonicalBytes(sharedJson(`vectors/jcs/input/${name}.json`));
      const expected = readFileSync(sharedPath(`vectors/jcs/output/${name}.json`));
      expect(Buffer.from(canonical)).toEqual(expected);
    },
  );

  test('a signed note opens, beside strangers’ signatures, and not when altered', async () => {
    const { vkey, text, note } = sharedJson('vectors/signed-note.json');
    const key = parseVerifierKey(vkey);
    expect(formatVerifierKey(key)).toBe(vkey);
    expect(await openNote(note, key)).toBe(text);
    expect(await openNote(note + '— witness AAAAAAAA\n'.repeat(20), key)).toBe(text);
    await expect(openNote(note.replace('an ', 'no '), key)).rejects.toThrow('does not match');
    await expect(openNote(note, { ...key, name: 'other' })).rejects.toThrow('not signed by');
    await expect(openNote(`\t${note}`, key)).rejects.toThrow('not a signed note');
    expect(() => parseVerifierKey(vkey.replace('530d', '530e'))).toThrow('mistyped');
  });
});

test('a commitment is the SHA-256 of the domain, the salt and the bytes', () => {
  const [salt, body] = [Buffer.alloc(32, 7), Buffer.from('a text')];
  const hash = createHash('sha256').update('onrecord/body/v1\n').update(salt).update(body);
  expect(commit(salt, body)).toBe(hash.digest('base64url'));
});

test.each([
  [{ level: 0, index: 1234067, width: 256 }, 'tile/0/x001/x234/067'],
  [{ level: 1, index: 0, width: 1 }, 'tile/1/000.p/1'],
  [{ level: 'entries', index: 1000, width: 255 }, 'tile/entries/x001/000.p/255'],
])('tile %o is at %s', (tile, path) => {
  expect(tilePath(tile)).toBe(path);
  expect(parseTilePath(path)).toEqual(tile);
});

test.each(['tile/0/0', 'tile/00/000', 'tile/0/x000/001', 'tile/0/000.p/0', 'tile/0/000.p/256'])(
  '%s is no tile',
  (path) => expect(parseTilePath(path)).toBeNull(),
);

test('256 entries fill one tile and start the level above', () => {
  const tiles = [
    [0, 0],
    [0, 1],
    [1, 0],
    [2, 0],
  ];
  expect(tiles.map(([level, index]) => widthAt(256, { level, index }))).toEqual([256, 0, 1, 0]);
});

test('a bundle gives back its entries, and a cut one is refused', () => {
  const entries = [new Uint8Array(300).fill(1), new Uint8Array(), Uint8Array.of(2)];
  const bundle = encodeBundle(entries);
  expect(decodeBundle(bundle)).toEqual(entries);
  expect(() => decodeBundle(bundle.subarray(0, -1))).toThrow('middle of an entry');
});

test('the origin is the address of the log without its scheme', () => {
  expect(originOf('https://example.org/')).toBe('example.org/log');
  expect(originOf('http://example.org:8080/a+b/')).toBe('example.org:8080/a%2Bb/log');
});
