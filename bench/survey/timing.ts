import type { Answer } from './served';
import { missesOf } from './targets';

/** One way of asking. It gives the bytes of the answer, or null if the site refuses that input. */
export interface Call {
  input: string;
  send(): Promise<number | null>;
}

/** The calls that a site offers, by the name of their row in the report. */
export type Probes = Map<string, Call[]>;

export interface Sample {
  ms: number;
  bytes: number;
  input: string;
}

export interface Row {
  name: string;
  small: Sample[];
  large: Sample[];
}

const SAMPLES = 20;
/** Two pauses of the garbage collector settle the p95 of twenty calls, so a row that misses gets more. */
const SAMPLES_IN_DOUBT = 100;
/** A slow row stops early, though not before each of its inputs has had a turn. */
const ROW_MS = 5000;
/** One whose single calls take seconds stops here in any case. */
const LONGEST_ROW_MS = 10_000;
const INPUTS = 10;

export function bytesOf(input: string, { status, text }: Answer): number | null {
  if (status >= 500) throw new Error(`${input} answered ${status}.`);
  return status < 300 || status === 303 ? text.length : null;
}

/** Evenly spaced, with the first and the last among them. */
export function spread<Item>(items: Item[], most = INPUTS): Item[] {
  if (items.length <= most) return items;
  const step = (items.length - 1) / (most - 1);
  return Array.from({ length: most }, (_, at) => items[Math.round(at * step)] as Item);
}

export function add(probes: Probes, name: string, call: Call): void {
  const calls = probes.get(name) ?? [];
  probes.set(name, calls);
  calls.push(call);
}

export async function sample(call: Call): Promise<Sample[]> {
  const started = performance.now();
  const bytes = await call.send();
  return bytes === null ? [] : [{ ms: performance.now() - started, bytes, input: call.input }];
}

/** The two sites take turns, so that both meet the same machine. Each row warms up with one call. */
export async function timeRow(name: string, small: Call[], large: Call[], most = SAMPLES) {
  const row: Row = { name, small: [], large: [] };
  const sides = [
    { calls: spread(small), samples: row.small },
    { calls: spread(large), samples: row.large },
  ];
  if (most > 1) for (const { calls } of sides) await calls[0]?.send();
  const started = performance.now();
  const misses = () =>
    missesOf(name, p95(row.large)?.ms ?? NaN, p95(row.small)?.ms ?? NaN).length > 0;
  for (let turn = 0; turn < most; turn++) {
    for (const { calls, samples } of sides) {
      const call = calls[turn % calls.length];
      const allowed = turn === 0 ? Infinity : turn < calls.length ? LONGEST_ROW_MS : ROW_MS;
      if (call && performance.now() - started < allowed) samples.push(...(await sample(call)));
    }
    if (turn === SAMPLES - 1 && misses()) most = SAMPLES_IN_DOUBT;
  }
  return row;
}

/** By nearest rank, so with fewer than twenty samples it is the slowest. */
export const p95 = (samples: Sample[]): Sample | undefined =>
  samples.toSorted((a, b) => a.ms - b.ms)[Math.ceil(samples.length * 0.95) - 1];
