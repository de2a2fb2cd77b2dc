import { hash } from 'node:crypto';
import { mkdtempSync, chmodSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onExit } from 'signal-exit';

/** Gives whole numbers from `least` to `most`: the same ones for the same seed. */
export type Dice = (least: number, most: number) => number;

export function diceFor(seed: string): Dice {
  let throws = 0;
  return (least, most) =>
    least + (hash('sha256', `${seed} ${throws++}`, 'buffer').readUInt32BE() % (most - least + 1));
}

/** The fault cannot be set up on this machine, which says nothing about the product. */
export class CannotRun extends Error {}

const PATIENCE_MS = 90_000;

export async function until(what: string, holds: () => boolean | Promise<boolean>, pauseMs = 20) {
  const end = performance.now() + PATIENCE_MS;
  while (!(await holds())) {
    if (performance.now() > end) throw new Error(`Waited in vain until ${what}.`);
    await sleep(pauseMs);
  }
}

/** One run of one fault: what it has set up, and what it has found wrong. */
export class Trial {
  readonly dice: Dice;
  readonly findings = new Set<string>();
  /** What each of its servers has written. */
  readonly logs: string[][] = [];
  private readonly undo: (() => void)[] = [];
  private readonly forget = onExit(() => this.takeDown());

  constructor(
    readonly seed: string,
    readonly rounds: number,
  ) {
    this.dice = diceFor(seed);
  }

  expect(holds: boolean, otherwise: string): void {
    if (!holds) this.findings.add(otherwise);
  }

  /** `undo` is not awaited, since it also runs when the script is interrupted. */
  atEnd(undo: () => void): void {
    this.undo.push(undo);
  }

  newFolder(): string {
    const folder = mkdtempSync(path.join(tmpdir(), 'onrecord-faults-'));
    // PostgreSQL may run as another user.
    chmodSync(folder, 0o711);
    this.atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    return folder;
  }

  end(): void {
    this.forget();
    this.takeDown();
  }

  private takeDown(): void {
    for (const undo of this.undo.splice(0).reverse()) undo();
  }
}
