// What clients were told, and the promises that it is held against. Nothing here does any I/O.
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { Frontier, leafHash, sameHash } from '@/lib/log/merkle';

/** Every text, search and password that the script makes up has this in it. */
export const PLANT = 'plant';
export const RESTRICTED = `${PLANT}Restricted`;

const ENTRY_KINDS = { view: 'view', record: 'restricted.created', session: 'private' };

/** A command that a client sent. */
export interface Write {
  kind: keyof typeof ENTRY_KINDS;
  /** Its own words: a view's purpose, a record's title, a session's id. */
  mark: string;
  /** The entry that its answer named, if it was acknowledged. */
  entry?: number;
  /** Whether restricted text came back. */
  disclosed?: boolean;
}

/** What the site serves once the fault is gone. */
export interface Found {
  entries: Uint8Array[];
  /** The purposes in the access log and the titles of restricted records, each with its entry. */
  marks: { mark: string; entry: number }[];
}

const shownOf = (entry: Uint8Array) =>
  JSON.parse(Buffer.from(entry).toString()) as { kind: string; time: number };

/** Every checkpoint that anyone was given must sign a beginning of the one log. */
export function forks(checkpoints: Iterable<string>, { entries }: Found): string[] {
  const tree = new Frontier();
  const given = [...checkpoints].map(parseCheckpoint).sort((a, b) => a.size - b.size);
  return given.flatMap(({ size, root }) => {
    for (const entry of entries.slice(tree.size, size)) tree.append(leafHash(entry));
    if (tree.size < size) return `A checkpoint signs ${size} entries, and the log has fewer.`;
    return sameHash(root, tree.root()) ? [] : `The checkpoint at ${size} disagrees with the log.`;
  });
}

export function timesGoingBack({ entries }: Found): string[] {
  const times = entries.map((entry) => shownOf(entry).time);
  return times.flatMap((time, at) =>
    time < (times[at - 1] ?? 0) ? `Entry ${at} is timed before the one before it.` : [],
  );
}

export function brokenPromises(writes: Write[], { entries, marks }: Found): string[] {
  const stored = new Map<string, number[]>();
  for (const { mark, entry } of marks) stored.set(mark, [...(stored.get(mark) ?? []), entry]);
  const taken = new Set<number>();
  return writes.flatMap(({ kind, mark, entry, disclosed }) => {
    const places = stored.get(mark) ?? [];
    const findings = [];
    if (disclosed && places.length === 0)
      findings.push(`Restricted text was served without its entry: ${mark}.`);
    if (places.length > 1) findings.push(`Stored ${places.length} times: ${mark}.`);
    if (entry === undefined) return findings;
    const bytes = entries[entry];
    const isThere = bytes && shownOf(bytes).kind === ENTRY_KINDS[kind];
    if (!isThere || (kind !== 'session' && !places.includes(entry)))
      findings.push(`Acknowledged and lost: ${mark}, entry ${entry}.`);
    if (taken.has(entry)) findings.push(`Two commands were both given entry ${entry}.`);
    taken.add(entry);
    return findings;
  });
}

function isStructured(line: string): boolean {
  try {
    const { level, time, msg } = JSON.parse(line) as Record<string, unknown>;
    return Boolean(level && time && msg);
  } catch {
    return false;
  }
}

/** `secrets` are the tokens and one-time links, which the site made up and not the script. */
export function badLogLines(lines: string[], secrets: string[]): string[] {
  const telling = [PLANT, Buffer.from(PLANT).toString('hex'), ...secrets];
  return [...new Set(lines)].flatMap((line) => {
    if (telling.some((words) => line.includes(words)))
      return `The log holds what it must not: ${line.slice(0, 200)}`;
    return isStructured(line) ? [] : `A line of the log is not JSON: ${line.slice(0, 200)}`;
  });
}

export function notOnce(expected: string[], received: string[]): string[] {
  return [...new Set([...expected, ...received])].flatMap((mail) => {
    const times = received.filter((other) => other === mail).length;
    return times === 1 ? [] : `Mailed ${times} times: ${mail}`;
  });
}
