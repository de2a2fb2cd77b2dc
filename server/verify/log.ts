// The log's own checks: its signature, its root, and that it extends what the reader saw.
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { sameHash } from '@/lib/log/merkle';
import { parseVerifierKey } from '@/lib/log/note';
import { CHECKPOINT_PATH } from '@/lib/log/paths';
import { RESTART_KIND, ROTATION_KIND } from '@/lib/log/rotation';
import { bundleOf } from '@/lib/log/tiles';
import { firstDifference } from '@/lib/verify/blame';
import { Fault, faultAt, Unreachable } from '@/lib/verify/fault';
import { checkSignature, followKeys, type KeyChange } from '@/lib/verify/keys';
import { listedBodies, openEntry } from './bodies';
import { blame, emptyLog, readEntries, type ReadLog } from './entries';
import type { Memory } from './memory';
import type { Source } from './source';

export async function getCheckpoint(source: Source) {
  const note = (await source.get(CHECKPOINT_PATH))?.toString() ?? '';
  try {
    return { note, ...parseCheckpoint(note) };
  } catch {
    // A wrong address or a network's sign-in page looks just like this.
    throw new Unreachable(`There is no checkpoint at ${source.name}${CHECKPOINT_PATH}.`);
  }
}

type Checkpoint = Awaited<ReturnType<typeof getCheckpoint>>;

function checkOrigin({ origin }: Checkpoint, key: string): void {
  const { name } = parseVerifierKey(key);
  if (origin === name) return;
  const restarted = origin.startsWith(`${name.replace(/\/[0-9a-f]{8}$/, '')}/`);
  const why = restarted
    ? 'That is the name a site takes when it is restored from a backup and has lost entries that it had published. Your key does not vouch for it: get the new key from a source that you trust.'
    : 'Either the key is another site’s, or the log has been replaced.';
  const reason = `The checkpoint is that of ${JSON.stringify(origin)}, and your key is that of "${name}". ${why}`;
  throw new Fault('signature', null, reason);
}

async function keyChanges(source: Source, { shown }: ReadLog): Promise<KeyChange[]> {
  const changes: KeyChange[] = [];
  for (const entry of shown.filter(({ kind }) => [ROTATION_KIND, RESTART_KIND].includes(kind))) {
    const { opened } = openEntry(entry, await listedBodies(source, bundleOf(entry.index)));
    if (!opened) throw faultAt('bodies', entry, 'has public facts, but they are not served.');
    changes.push({ ...entry, data: opened.data });
  }
  return changes;
}

function historyFault(memory: Memory, checkpoint: Checkpoint, log: ReadLog): Fault {
  const seen = Array.from(memory.seen?.prints ?? []);
  const { index = null, how = '' } = firstDifference([...log.prints], seen) ?? {};
  const evidence = `Both signed checkpoints are kept in ${memory.keepEvidence(checkpoint.note)}.`;
  const reason =
    index === checkpoint.size
      ? `The log has been cut short: entry ${index} and all after it are gone, though you have seen ${seen.length} entries. (An older mirror looks the same; to check one by itself, give another --state.)`
      : `History has been rewritten and signed again: ${index === null ? 'an entry has changed' : `entry ${index} ${how}`} since you saw the log at ${seen.length} entries.`;
  return new Fault('history', index, `${reason} ${evidence}`);
}

/** Reads on from `earlier` to the source's checkpoint, which the reader remembers once it holds. */
export async function checkLog(
  source: Source,
  key: string,
  memory: Memory,
  checkpoint: Checkpoint,
  earlier: ReadLog | null,
  progress: (done: number, of: number) => void,
): Promise<{ log: ReadLog; from: number; keys: string[]; changes: KeyChange[] }> {
  checkOrigin(checkpoint, key);
  const { size, root, note } = checkpoint;
  const log = earlier ?? emptyLog();
  const from = log.tree.size;
  const seen = memory.seen && parseCheckpoint(memory.seen.checkpoint);
  const read = await readEntries(source, log, size, seen?.size ?? 0, (done) =>
    progress(done, size),
  );

  if (log.tree.size !== size || !sameHash(log.tree.root(), root)) {
    // Only the whole log can tell a rewrite from a damaged entry.
    if (from > 0) return checkLog(source, key, memory, checkpoint, null, progress);
    if (!log.shown.some(({ kind }) => kind === ROTATION_KIND)) await checkSignature(note, key);
    throw await blame(source, log, checkpoint, Array.from(memory.seen?.prints ?? []));
  }
  const changes = await keyChanges(source, log);
  const keys = await followKeys(key, changes);
  await checkSignature(note, keys.at(-1) ?? key, keys.at(-1) !== key);
  if (seen && !(read.marked && sameHash(read.marked, seen.root)))
    throw historyFault(memory, checkpoint, log);
  memory.remember({ keys, checkpoint: note, prints: log.prints });
  if (read.illFormed) throw read.illFormed;
  return { log, from, keys, changes };
}
