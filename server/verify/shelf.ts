import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { SaltedBody } from '@/lib/log/entry';
import { Frontier, splitHashes } from '@/lib/log/merkle';
import { GENERATOR } from '@/lib/version';
import { parseJson, type Shown } from '@/lib/verify/read-entry';
import type { ReadLog } from './entries';

const summary = z.object({
  by: z.literal(GENERATOR),
  source: z.string(),
  size: z.int(),
  frontier: z.base64(),
  time: z.int(),
  shown: z.array(z.custom<Shown>()),
  /** A hash of each page as it was found to be served. */
  pages: z.record(z.string(), z.string()),
});

/** The public bodies and entries that the last good run fetched. It can be deleted at any time. */
export class Shelf {
  private readonly file: string;

  constructor(private readonly folder: string) {
    this.file = path.join(folder, 'log.json');
  }

  /** Until `close`, the shelf counts as empty: a run that fails leaves the next to check it all. */
  open(source: string, prints: Int32Array) {
    const kept = existsSync(this.file) && parseJson(summary, readFileSync(this.file, 'utf8'));
    rmSync(this.file, { force: true });
    if (!kept || kept.source !== source || kept.size !== prints.length) return null;
    const tree = new Frontier(kept.size, splitHashes(Buffer.from(kept.frontier, 'base64')));
    const log: ReadLog = { tree, time: kept.time, shown: kept.shown, prints };
    return { log, pages: new Map(Object.entries(kept.pages)) };
  }

  close(source: string, { tree, time, shown }: ReadLog, pages: Map<string, string>): void {
    const kept: z.input<typeof summary> = {
      ...{ by: GENERATOR, source, size: tree.size, time, shown },
      frontier: Buffer.concat(tree.roots).toString('base64'),
      pages: Object.fromEntries(pages),
    };
    writeFileSync(this.file, JSON.stringify(kept));
  }

  put(bundle: number, bodies: SaltedBody[]): void {
    mkdirSync(this.folder, { recursive: true });
    writeFileSync(path.join(this.folder, `${bundle}.json`), JSON.stringify(bodies));
  }

  get(bundle: number): SaltedBody[] {
    const file = path.join(this.folder, `${bundle}.json`);
    return JSON.parse(readFileSync(file, 'utf8')) as SaltedBody[];
  }

  remove(): void {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
