import type { Entry, Facts } from '@/lib/log/entry';
import { storedBodies } from '../bodies/stored';
import { insert } from '../store/insert';
import type { FullReader, Writer } from '../store/types';
import { eventOf, FACTS_NAME } from './compose';
import { kindKey, project, unknownKind, type Kind } from './kind';

const json = <Value>(bytes: Uint8Array) => JSON.parse(Buffer.from(bytes).toString()) as Value;
const STRIDE = 1024;

/**
 * Builds every projection in the empty database `into` from the entries and facts in `from`.
 * Bodies come with the audiences that the log gives them, and without their contents.
 */
export async function replay(from: FullReader, into: Writer, kinds: Map<string, Kind>) {
  for (let start = 0; ; start += STRIDE) {
    const range = { gte: start, lt: start + STRIDE };
    const rows = await from.entry.findMany({ where: { index: range }, orderBy: { index: 'asc' } });
    if (rows.length === 0) return;
    const stored = await storedBodies(from, { entry: range, name: FACTS_NAME });
    const factsOf = new Map(stored.map(({ commitment, bytes }) => [commitment, bytes]));

    const opened = rows.map(({ index, bytes }) => {
      const entry = json<Entry>(bytes);
      const factsBytes = factsOf.get(entry.facts);
      if (!factsBytes) throw new Error(`The facts of entry ${index} are missing.`);
      const facts = json<Facts>(factsBytes);
      const key = kindKey({ name: facts.kind, v: facts.v });
      const kind = kinds.get(key);
      if (!kind) throw unknownKind(key);
      return { kind, facts, event: eventOf(index, entry, facts) };
    });

    const bodies = opened.flatMap(({ facts: { kind, texts, audiences }, event }) =>
      Object.entries({ ...audiences.texts, [FACTS_NAME]: audiences.facts }).map(
        ([name, first]) => ({
          commitment: texts[name] ?? event.factsBody,
          entry: event.index,
          kind,
          name,
          audience: first.audience,
          owner: first.owner ?? null,
          ...{ moved: null, reissue: null, salt: null, bytes: null },
        }),
      ),
    );
    await insert(into, 'Body', bodies);
    await project(into, opened);
  }
}
