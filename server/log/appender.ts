import { signCheckpoint } from '@/lib/log/checkpoint';
import { UNSEEN_KINDS } from '@/lib/log/entry';
import { Frontier, leafHash, splitHashes } from '@/lib/log/merkle';
import type { Signer } from '@/lib/log/note';
import { TILE_HEIGHT } from '@/lib/log/tiles';
import type { NewBody } from '../bodies/new-body';
import { insert } from '../store/insert';
import { listIn } from '../store/lists';
import type { Head } from '../store/store';
import type { Writer } from '../store/types';
import { kindKey, project, type Event, type Kind } from './kind';

/** An entry that is ready to be written. */
export interface Appended {
  kind: Kind;
  event: Event;
  shownKind: string;
  bytes: Uint8Array;
  bodies: (NewBody & { name: string })[];
}

/** Grows the log within one transaction, writing its rows in bulk. */
export class Appender {
  private readonly tree: Frontier;
  private readonly kinds: Set<string>;
  private shown: number;
  private waiting: Appended[] = [];

  constructor(
    private readonly db: Writer,
    private readonly head: Head,
  ) {
    this.tree = new Frontier(head.size, splitHashes(head.frontier));
    this.kinds = new Set(listIn(head.kinds));
    this.shown = head.shown;
  }

  /** The index that the next entry will have. */
  get size(): number {
    return this.tree.size + this.waiting.length;
  }

  add(entries: Appended[]): void {
    for (const entry of entries) this.waiting.push(entry);
  }

  /** Writes the waiting entries, their bodies and their projections. */
  async flush(): Promise<void> {
    const { db, waiting } = this;
    this.waiting = [];
    const tileHashes: { level: number; index: number; hash: Uint8Array }[] = [];
    const entries = waiting.map(({ kind, event: { index, time }, shownKind, bytes }) => {
      const hash = leafHash(bytes);
      this.tree.append(hash).forEach((root, height) => {
        if (height === 0 || height % TILE_HEIGHT !== 0) return;
        const level = height / TILE_HEIGHT;
        tileHashes.push({ level, index: this.tree.size / 2 ** height - 1, hash: root });
      });
      this.kinds.add(kindKey(kind));
      // An entry that shows nothing leaves cached pages as they are.
      if (!UNSEEN_KINDS.includes(shownKind)) this.shown = index + 1;
      return { index, kind: shownKind, time, bytes, hash };
    });
    const bodies = waiting.flatMap(({ kind, event, bodies }) =>
      bodies.map((body) => ({
        ...body,
        entry: event.index,
        kind: kind.name,
        moved: null,
        reissue: null,
      })),
    );
    await insert(db, 'Entry', entries);
    await insert(db, 'TileHash', tileHashes);
    await insert(db, 'Body', bodies);
    await project(db, waiting);
  }

  /** Signs the new head. It is seen by nobody until the transaction commits. */
  async close(time: number, signer: Signer): Promise<Head> {
    await this.flush();
    const { size, roots } = this.tree;
    if (size === this.head.size) return this.head;
    return this.db.head.update({
      where: { id: 1 },
      data: {
        size,
        time,
        frontier: Buffer.concat(roots),
        checkpoint: signCheckpoint({ size, root: this.tree.root() }, signer),
        kinds: [...this.kinds].join(' '),
        shown: this.shown,
      },
    });
  }
}
