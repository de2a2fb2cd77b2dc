// A stranger's check of a site or a mirror.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { RESTART_KIND } from '@/lib/log/rotation';
import { refusalOf } from '@/lib/refusal';
import { time } from '@/lib/schema';
import { Fault, Unreachable } from '@/lib/verify/fault';
import { checkServed, ledgerOf } from '@/lib/verify/ledger';
import { checkPublications } from '@/lib/verify/publications';
import { parseJson } from '@/lib/verify/read-entry';
import * as words from '@/lib/verify/report';
import type { Report } from '@/lib/verify/report';
import { thenRemove } from '../files';
import { systemClock, type Clock } from '../site/site';
import { hooks } from '../subjects';
import { readBodies } from './bodies';
import type { ReadLog } from './entries';
import { type Mirror } from './expected';
import { checkLog, getCheckpoint } from './log';
import { Memory } from './memory';
import { checkBallotSignatures, replicate } from './replica';
import { checkServing } from './served';
import { Shelf } from './shelf';
import { sourceAt, type Source } from './source';

export type Stage = 'entries' | 'bodies' | 'replay' | 'pages';

export interface Verifying {
  /** A site's address, or a mirror's address or folder. */
  target: string;
  key: string;
  /** The folder in which this reader remembers what it saw. */
  state: string;
  full?: boolean;
  clock?: Clock;
  /** How long a site is given to settle before it is asked again. */
  pauseMs?: number;
  progress?: (stage: Stage, done: number, of: number) => void;
  /** The moment at which a process that has no other use for its threads can end them. */
  afterParsing?: () => Promise<void>;
}

const MOST_ROUNDS = 4;

const manifest = z.object({
  asOf: time,
  url: z
    .string()
    .regex(/^https?:\/\/\S{1,500}$/)
    .optional(),
});

/** Null for a live site. */
async function mirrorAt(source: Source): Promise<Mirror | null> {
  return parseJson(manifest, (await source.get('/mirror.json'))?.toString() ?? '');
}

function withScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(path.join(tmpdir(), 'onrecord-verify-'));
  return thenRemove(folder, () => work(folder));
}

function clockAt({ time }: ReadLog, mirror: Mirror | null, clock = systemClock): Clock {
  return () => Math.max(time, mirror?.asOf ?? clock());
}

class Run {
  checked: string[] = [];
  notChecked: string[] = [];
  private readonly source: Source;
  private readonly shelf: Shelf;
  private readonly pauseMs: number;
  private readonly seenBefore: number | null;
  /** How many entries this run took from the shelf. */
  private kept = 0;
  private log: ReadLog | null = null;
  /** The size of the log whose bodies are on the shelf. */
  private shelved = 0;
  private pages = new Map<string, string>();

  constructor(
    private readonly options: Verifying,
    private readonly memory: Memory,
  ) {
    this.pauseMs = options.pauseMs ?? 1000;
    this.source = sourceAt(options.target, this.pauseMs);
    this.shelf = new Shelf(path.join(memory.folder, 'shelf'));
    this.seenBefore = memory.seen?.prints.length ?? null;
  }

  /** Returns the doubt that was left if the site never stood still for long enough to settle it. */
  async finish(): Promise<Fault | null> {
    const { source, shelf } = this;
    let checkpoint = await getCheckpoint(source);
    const kept = shelf.open(source.name, this.memory.seen?.prints ?? new Int32Array());
    if (kept && !this.options.full && !source.isFolder) {
      ({ log: this.log, pages: this.pages } = kept);
      this.kept = this.shelved = kept.log.tree.size;
    } else shelf.remove();

    for (let round = 1; ; round++) {
      const fault = await this.checkLog(checkpoint)
        .then(() => withScratch((folder) => this.checkRecord(folder)))
        .catch(asFault);
      if (!fault) return null;
      if (['signature', 'history'].includes(fault.check)) throw fault;

      // What is served may only be ahead of the checkpoint. If so, the log has grown to explain it.
      if (!source.isFolder) await sleep(this.pauseMs);
      const [before, shown] = [checkpoint, this.log?.shown.length];
      checkpoint = await getCheckpoint(source);
      if (checkpoint.note === before.note) throw fault;
      const { checked } = this;
      if (shown !== undefined && (await this.checkLog(checkpoint)).shown.length === shown) {
        this.checked = checked;
        throw fault;
      }
      if (round === MOST_ROUNDS) return fault;
    }
  }

  private progress(stage: Stage) {
    return (done: number, of: number) => this.options.progress?.(stage, done, of);
  }

  private async checkLog(checkpoint: Awaited<ReturnType<typeof getCheckpoint>>) {
    const { key } = this.options;
    const earlier = this.log;
    [this.log, this.checked, this.notChecked] = [null, [], []];
    const { log, from, keys, changes } = await checkLog(
      ...([this.source, key, this.memory, checkpoint, earlier] as const),
      this.progress('entries'),
    );
    if (from === 0) this.kept = this.shelved = 0;
    this.checked.push(
      words.signatureLine(checkpoint.origin, key, keys),
      words.rootLine(checkpoint.size, this.kept),
    );
    if (this.seenBefore === null) this.notChecked.push(words.FIRST_RUN_LIMIT);
    else this.checked.push(words.historyLine(this.seenBefore));
    if (this.kept > 0) this.notChecked.push(words.LATER_RUN_LIMIT);
    for (const { kind, index, data } of changes)
      if (kind === RESTART_KIND) this.notChecked.push(words.restartLimit(index, data));
    return (this.log = log);
  }

  private async checkRecord(folder: string): Promise<null> {
    const { source, shelf, log, pages: known, pauseMs } = this;
    if (!log || log.shown.length === 0)
      throw new Fault('entries', 0, 'The log has no public entry.');
    const { replica, mirror, limits } = await this.replay(log, folder);
    try {
      const signed = await checkBallotSignatures(replica);
      if (signed > 0) this.checked.push(words.signedLine(signed));
      const progress = this.progress('pages');
      const found = await checkServing(replica, { source, mirror, pauseMs, known, progress });
      this.checked.push(words.servedLine(found.compared));
      if (found.generator) limits.unshift(words.versionLimit(found.passedOver, found.generator));
    } finally {
      await replica.store.close();
    }
    this.notChecked.push(...limits);
    if (source.isFolder) shelf.remove();
    else shelf.close(source.name, log, known);
    return null;
  }

  /** Checks the bodies and their reviews, and replays them. What it read is let go on return. */
  private async replay(log: ReadLog, folder: string) {
    const { source, shelf } = this;
    const {
      shown,
      tree: { size },
    } = log;

    const from = this.shelved;
    const { entries, served } = await readBodies(
      source,
      shelf,
      { shown, size, from },
      this.progress('bodies'),
    );
    this.shelved = size;
    const ledger = ledgerOf(entries);
    checkServed(entries, ledger, served);
    this.checked.push(words.bodiesLine(ledger));

    const ownWork = hooks.reviewables.flatMap(({ subject, ownWork }) => (ownWork ? subject : []));
    const publications = checkPublications(entries, ledger, ownWork);
    this.checked.push(words.reviewsLine(publications));

    const mirror = await mirrorAt(source);
    const clock = clockAt(log, mirror, this.options.clock);
    const replica = await replicate(
      { entries, ledger, shelf },
      folder,
      clock,
      this.progress('replay'),
      this.options.afterParsing,
    );
    const limits = [
      ...(mirror ? [words.mirrorLimit(mirror.asOf)] : []),
      ...words.publicationLimits(publications),
      words.hiddenLimit(size - shown.length, entries.filter(({ opened }) => !opened).length),
      words.OTHER_READERS_LIMIT,
    ];
    return { replica, mirror, limits };
  }
}

function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  throw error;
}

export async function verify(options: Verifying): Promise<Report> {
  const memory = new Memory(options.state, options.key);
  const run = new Run(options, memory);
  const report = (outcome: Report['outcome'], summary: string, fault?: Fault): Report => ({
    ...{ outcome, summary, checked: run.checked },
    fault: fault ? { check: fault.check, entry: fault.entry } : null,
    notChecked: outcome === 'verified' ? run.notChecked : [],
    checkpoint: memory.seen?.checkpoint ?? null,
    key: memory.seen?.keys.at(-1) ?? null,
  });
  try {
    const doubt = await run.finish();
    if (!doubt) return report('verified', 'Verified: nothing that was checked is wrong.');
    return report(
      'unfinished',
      `No verdict: the site kept changing while it was checked. Run this again. The last doubt was this: ${doubt.message}`,
    );
  } catch (error) {
    if (error instanceof Fault)
      return report('wrong', `The site is wrong. ${error.message}`, error);
    if (error instanceof Unreachable)
      return report(
        'unreachable',
        `Could not reach the site, which says nothing against its record. ${error.message}`,
      );
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return report('unfinished', `No verdict. ${refusal.reason} ${refusal.next}`);
  }
}
