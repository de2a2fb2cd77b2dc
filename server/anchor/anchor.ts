// The trust anchor: the latest checkpoint that this host saw committed, kept outside the database.
//
// Each move writes a file named for its size and then removes the smaller ones. The largest counts,
// so processes that share the folder need no lock, and a slow one cannot move it back.
import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { refuse } from '@/lib/refusal';
import { removeUnfinished, replaceFile } from '../files';
import { Outage } from '../logger';
import type { Head } from '../store/store';

/** A busy site pays for one write in this time, however many commits it makes. */
const PAUSE_MS = 250;

/** Each origin has an anchor of its own, so a new origin leaves the lost one's as it was. */
const tagOf = (origin: string) => hash('sha256', origin).slice(0, 8);

/** Largest first. */
export function anchorFiles(folder: string, origin?: string) {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .flatMap((name) => {
      const [, tag, size] = /^anchor-([0-9a-f]{8})-(\d+)\.txt$/.exec(name) ?? [];
      if (!tag || (origin !== undefined && tag !== tagOf(origin))) return [];
      return { file: path.resolve(folder, name), size: Number(size) };
    })
    .sort((a, b) => b.size - a.size);
}

/** A checkpoint that was given out, and where it was found. */
export interface Known extends ReturnType<typeof parseCheckpoint> {
  note: string;
  source: string;
}

/** Takes the text as an editor or a shell may have saved it. */
export function knownFrom(text: string, source: string, next: string): Known {
  const lines = text.trim().split(/\r\n?|\n/);
  const note = lines.map((line) => `${line.trim()}\n`).join('');
  try {
    return { ...parseCheckpoint(note), note, source };
  } catch {
    throw refuse('anchor.unreadable', `${source} does not hold a checkpoint.`, next);
  }
}

/** The anchors in a data folder, of one origin or of all, largest first. */
export function readAnchors(folder: string, origin?: string): Known[] {
  const next = 'Put back a good copy of it. Removing it gives up the check that it was for.';
  const files = anchorFiles(folder, origin);
  try {
    return files.map(({ file }) => knownFrom(readFileSync(file, 'utf8'), file, next));
  } catch (error) {
    // Another process moved it between the listing and the reading.
    if (
      anchorFiles(folder, origin)
        .map(({ file }) => file)
        .join() === files.map(({ file }) => file).join()
    )
      throw error;
    return readAnchors(folder, origin);
  }
}

/** Call it only with a head that is committed. */
export function moveAnchor(folder: string, { checkpoint }: Pick<Head, 'checkpoint'>): void {
  const { origin, size } = parseCheckpoint(checkpoint);
  if (anchorFiles(folder, origin).some((held) => held.size >= size)) return;
  replaceFile(path.resolve(folder, `anchor-${tagOf(origin)}-${size}.txt`), checkpoint);
  for (const { file } of anchorFiles(folder, origin).slice(1)) rmSync(file, { force: true });
}

/** Moves the anchor after a site's commits: at once when it is quiet, and a little behind when not. */
export class Anchor {
  private latest = '';
  private moved = '';
  private pause: NodeJS.Timeout | undefined;
  private readonly outage = new Outage('moving the trust anchor');

  constructor(private readonly folder: string) {}

  advance({ checkpoint }: Head): void {
    this.latest = checkpoint;
    if (!this.pause) this.move();
  }

  flush(): void {
    this.move();
    clearTimeout(this.pause);
    this.pause = undefined;
  }

  private move(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    if (this.latest === this.moved) return;
    this.pause = setTimeout(() => this.move(), PAUSE_MS).unref();
    try {
      moveAnchor(this.folder, { checkpoint: this.latest });
      if (!this.moved) removeUnfinished(this.folder, 'anchor-');
      this.moved = this.latest;
      this.outage.passed();
    } catch (error) {
      // The commit stands whatever becomes of this, so its caller must still get the answer.
      // The move is tried again after the pause.
      this.outage.failed(error);
    }
  }
}
