/**
 * What a fault takes to put right. `log`: the entries or their facts are not those that were
 * signed, so nothing can be worked out from them. `rebuild`: the log says what should be there.
 * `hand`: it takes a backup, or a decision.
 */
export type Remedy = 'log' | 'rebuild' | 'hand';

const MOST_LISTED = 50;

/** Counts every fault, and keeps the first few of each sort. None quotes a text of the record. */
export class Findings {
  readonly counts: Record<Remedy, number> = { log: 0, rebuild: 0, hand: 0 };
  readonly listed: { remedy: Remedy; fault: string }[] = [];

  add(remedy: Remedy, fault: string): void {
    if (this.counts[remedy]++ < MOST_LISTED) this.listed.push({ remedy, fault });
  }

  get total(): number {
    return this.counts.log + this.counts.rebuild + this.counts.hand;
  }
}

const LONGEST = 60;

/** A value from a row that anyone may have written, made safe for a terminal. */
export function shown(value: unknown): string {
  if (Buffer.isBuffer(value))
    return `0x${value.toString('hex', 0, 8)}${value.length > 8 ? '…' : ''}`;
  if (typeof value !== 'string') return String(value);
  const short = value.length > LONGEST ? `${value.slice(0, LONGEST)}…` : value;
  return JSON.stringify(short).replace(/\p{C}/gu, '�');
}
