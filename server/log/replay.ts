import { setImmediate } from 'node:timers/promises';
import type { Entry, Facts } from '@/lib/log/entry';
import type { Signer } from '@/lib/log/note';
import { bodiesByName, utf8 } from '../bodies/stored';
import type { FullReader, Writer } from '../store/types';
import { Appender, type Appended } from './appender';
import { eventOf, FACTS_NAME } from './compose';
import { kindKey, unknownKind, type Kind } from './kind';

const STRIDE = 1024;

/** Stands for a body's salt and bytes, so that those which an entry erases can be told apart. */
const HELD = Uint8Array.of(0);

/** A replay vouches for nothing, so its checkpoint is signed by no key. */
const NOBODY: Signer = { name: 'replay', publicKey: HELD, sign: () => HELD };

export const parseJson = <Value>(bytes: Uint8Array) => JSON.parse(utf8(bytes)) as Value;

function bodiesOf(entry: Entry, { texts, audiences }: Facts): Appended['bodies'] {
  return Object.entries({ ...audiences.texts, [FACTS_NAME]: audiences.facts }).map(
    ([name, { audience, owner = null }]) => ({
      commitment: texts[name] ?? entry.facts,
      ...{ name, audience, owner, salt: HELD, bytes: HELD },
    }),
  );
}

/**
 * Appends the entries in `from` again to the empty database `into`, going by their bytes and facts
 * alone. Bodies come with the audiences that the log gives them, and without their contents.
 */
export async function replay(
  from: FullReader,
  into: Writer,
  kinds: Map<string, Kind>,
  progress?: (entries: number) => void,
): Promise<void> {
  const log = new Appender(into, await into.head.findUniqueOrThrow({ where: { id: 1 } }));
  let time = 0;
  for (let start = 0; start === log.size; start += STRIDE) {
    const rows = await from.entry.findMany({
      where: { index: { gte: start, lt: start + STRIDE } },
      select: { index: true, bytes: true },
      orderBy: { index: 'asc' },
    });
    const entries = rows.map((row) => ({ ...row, entry: parseJson<Entry>(row.bytes) }));
    const stored = await bodiesByName(
      from,
      entries.map(({ entry }) => entry.facts),
    );
    for (const { index, bytes, entry } of entries) {
      const factsBytes = stored.get(entry.facts)?.bytes;
      if (!factsBytes) throw new Error(`The facts of entry ${index} are missing.`);
      const facts = parseJson<Facts>(factsBytes);
      const key = kindKey({ name: facts.kind, v: facts.v });
      const kind = kinds.get(key);
      if (!kind) throw unknownKind(key);
      const [event, bodies] = [eventOf(index, entry, facts), bodiesOf(entry, facts)];
      log.add([{ kind, event, shownKind: entry.kind, bytes, bodies }]);
      time = entry.time;
    }
    await log.flush();
    progress?.(log.size);
    // SQLite's driver never yields by itself, which would leave Ctrl-C unanswered.
    await setImmediate();
  }
  await log.close(time, NOBODY);
}
