import type { Answer } from './served';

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
/** A slow row stops early, though not before each of its inputs has had a turn. */
const ROW_MS = 2500;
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
  for (let turn = 0; turn < most; turn++) {
    for (const { calls, samples } of sides) {
      const call = calls[turn % calls.length];
      const allowed = turn === 0 ? Infinity : turn < calls.length ? LONGEST_ROW_MS : ROW_MS;
      if (call && performance.now() - started < allowed) samples.push(...(await sample(call)));
    }
  }
  return row;
}

/** By nearest rank, so with fewer than twenty samples it is the slowest. */
export const p95 = (samples: Sample[]): Sample | undefined =>
  samples.toSorted((a, b) => a.ms - b.ms)[Math.ceil(samples.length * 0.95) - 1];
