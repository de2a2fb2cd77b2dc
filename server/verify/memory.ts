import { hash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { refuse } from '@/lib/refusal';
import { parseJson } from '@/lib/verify/read-entry';

const seenSchema = z.object({
  keys: z.array(z.string()),
  checkpoint: z.string(),
  prints: z.base64(),
});

export interface Seen {
  /** Every key that the log has had, so that any of them finds this again. */
  keys: string[];
  checkpoint: string;
  prints: Int32Array;
}

const seenFile = (folder: string) => path.join(folder, 'seen.json');

function readSeen(folder: string) {
  const file = seenFile(folder);
  return existsSync(file) ? parseJson(seenSchema, readFileSync(file, 'utf8')) : undefined;
}

/** The last checkpoint that this reader accepted from one log. It is what catches a rewrite. */
export class Memory {
  readonly folder: string;
  seen: Seen | null = null;

  constructor(state: string, key: string) {
    mkdirSync(state, { recursive: true });
    const own = path.resolve(state, hash('sha256', key).slice(0, 16));
    const others = readdirSync(state).map((name) => path.resolve(state, name));
    const known =
      !existsSync(seenFile(own)) && others.find((one) => readSeen(one)?.keys.includes(key));
    this.folder = known || own;
    mkdirSync(this.folder, { recursive: true });

    const seen = readSeen(this.folder);
    if (seen === null) {
      throw refuse(
        'verify.memory',
        `${seenFile(this.folder)}, which holds the checkpoint that you saw last, cannot be read.`,
        'Put back a good copy, or delete it to start again as a reader who has seen nothing.',
      );
    }
    if (!seen) return;
    const prints = new Int32Array(Uint8Array.from(Buffer.from(seen.prints, 'base64')).buffer);
    this.seen = { ...seen, prints };
  }

  remember(seen: Seen): void {
    if (seen.checkpoint === this.seen?.checkpoint) return;
    this.seen = seen;
    const prints = Buffer.from(seen.prints.buffer, 0, seen.prints.byteLength).toString('base64');
    const draft = `${seenFile(this.folder)}.${process.pid}`;
    writeFileSync(draft, JSON.stringify({ ...seen, prints }, null, 2), { flush: true });
    renameSync(draft, seenFile(this.folder));
  }

  /** Two signed checkpoints that cannot both be true prove it to anyone. Returns where they are. */
  keepEvidence(conflicting: string): string {
    const folder = path.join(this.folder, 'evidence');
    mkdirSync(folder, { recursive: true });
    for (const note of [conflicting, this.seen?.checkpoint ?? conflicting]) {
      const name = `${parseCheckpoint(note).size}-${hash('sha256', note).slice(0, 8)}.checkpoint`;
      writeFileSync(path.join(folder, name), note);
    }
    return folder;
  }
}
