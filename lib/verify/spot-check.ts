// The checks that a browser makes: one entry at a time, from a few tiles and not the whole log.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { givesCommitment, type Entry, type Facts, type SaltedBody } from '@/lib/log/entry';
import {
  checkConsistency,
  checkInclusion,
  leafHash,
  proveConsistency,
  proveInclusion,
  rangeRoot,
  splitHashes,
  type Tree,
} from '@/lib/log/merkle';
import { bodiesPath, CHECKPOINT_PATH } from '@/lib/log/paths';
import {
  bundleOf,
  decodeBundle,
  subtreesFromTiles,
  tilePath,
  TILE_WIDTH,
  widthAt,
  type Tile,
} from '@/lib/log/tiles';
import type { Pointers } from '@/lib/log/timeline';
import { bodyName, Fault, faultAt } from './fault';
import { checkSignature, followKeys, type KeyChange } from './keys';

/** Fetches a path of the site, or throws `Unreachable`. */
export type Get = (path: string) => Promise<Uint8Array>;

export interface Remembered {
  key: string;
  checkpoint: string;
}

const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
const json = <Value>(bytes: Uint8Array) => JSON.parse(decode(bytes)) as Value;

export class SpotCheck {
  /** Every key that the log has had, oldest first. */
  keys: string[] = [];
  readonly tree: Tree;
  private readonly tiles = new Map<string, Promise<Uint8Array>>();

  private readonly subtrees = subtreesFromTiles(async (level, from, count) => {
    const start = from % TILE_WIDTH;
    const hashes = splitHashes(await this.tile(level, bundleOf(from))).slice(start, start + count);
    if (hashes.length < count) throw new Fault('entries', null, 'A tile of hashes is cut short.');
    return hashes;
  });

  private constructor(
    private readonly get: Get,
    readonly checkpoint: string,
    readonly pointers: Pointers,
  ) {
    this.tree = parseCheckpoint(checkpoint);
  }

  /** Accepts today's checkpoint, if it follows from the remembered one and its key. */
  static async open(get: Get, remembered: Remembered | null): Promise<SpotCheck> {
    // In this order, so that nothing pointed to is newer than the checkpoint.
    const pointers = json<Pointers>(await get('/verify.json'));
    const log = new SpotCheck(get, decode(await get(CHECKPOINT_PATH)), pointers);
    const held = remembered?.key ?? pointers.key;
    log.keys = await followKeys(held, await log.keyChanges());
    await checkSignature(log.checkpoint, log.key, log.key !== held);
    if (remembered)
      await log.checkExtends(parseCheckpoint(remembered.checkpoint), 'this browser saw');
    return log;
  }

  get key(): string {
    return this.keys.at(-1) ?? '';
  }

  /** `whence` ends the words "the 12 entries that …". */
  async checkExtends(old: Tree, whence: string): Promise<void> {
    const { tree } = this;
    const before = `the ${old.size.toLocaleString('en')} entries that ${whence}`;
    if (old.size > tree.size)
      throw new Fault(
        'history',
        tree.size,
        `The log has been cut short: it has fewer than ${before}.`,
      );
    if (checkConsistency(old, await proveConsistency(this.subtrees, old.size, tree.size), tree))
      return;
    throw new Fault(
      'history',
      null,
      `History has been rewritten: the log does not begin with ${before}.`,
    );
  }

  /** An entry that is proved to be in the log, with those of its own bodies that are served. */
  async entry(index: number) {
    const bundle = bundleOf(index);
    const bytes = decodeBundle(await this.tile('entries', bundle), { lenient: true })[
      index % TILE_WIDTH
    ];
    const proof = await proveInclusion(this.subtrees, index, this.tree.size);
    if (!bytes || !checkInclusion(leafHash(bytes), index, proof, this.tree))
      throw new Fault('entries', index, `Entry ${index} is not the one that the checkpoint signs.`);
    const entry = { texts: {}, ...json<Entry>(bytes), index };

    const { bodies } = json<{ bodies: SaltedBody[] }>(await this.get(bodiesPath(bundle)));
    const served = Object.entries({ ...entry.texts, '': entry.facts }).flatMap(([name, wanted]) => {
      const body = bodies.find(({ commitment }) => commitment === wanted);
      if (!body || givesCommitment(body.salt, utf8ToBytes(body.text), wanted)) return body ?? [];
      throw faultAt('bodies', entry, `has had its ${bodyName(name)} altered.`);
    });
    const facts = served.find(({ commitment }) => commitment === entry.facts);
    return { ...entry, served: served.length, opened: facts && (JSON.parse(facts.text) as Facts) };
  }

  private async keyChanges(): Promise<KeyChange[]> {
    const changes: KeyChange[] = [];
    for (const index of this.pointers.keyChanges) {
      const { kind, opened } = await this.entry(index);
      if (!opened)
        throw faultAt('bodies', { index, kind }, 'has public facts, but they are not served.');
      const root = await rangeRoot(this.subtrees, 0, index);
      await this.checkExtends({ size: index, root }, 'came before a change of key');
      changes.push({ index, kind, data: opened.data, rootBefore: base64.encode(root) });
    }
    return changes;
  }

  private tile(level: Tile['level'], index: number): Promise<Uint8Array> {
    const path = `/log/${tilePath({ level, index, width: widthAt(this.tree.size, { level, index }) })}`;
    const tile = this.tiles.get(path) ?? this.get(path);
    this.tiles.set(path, tile);
    return tile;
  }
}
