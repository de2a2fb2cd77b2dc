// Parses the public editions before the replica opens, so that the two never take memory at once.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { DocumentFormat } from '@/lib/document/parsed';
import type { Commitment } from '@/lib/log/entry';
import { bundleOf } from '@/lib/log/tiles';
import { refusalOf, refuse } from '@/lib/refusal';
import { bodiesReissued } from '../bodies/kinds';
import { parsing } from '../documents/editions';
import { editionPublished } from '../documents/kinds';
import { insert } from '../store/insert';
import type { Writer } from '../store/types';
import type { PublicRecord } from './replica';

function sourcesIn({ entries }: PublicRecord): Map<Commitment, DocumentFormat> {
  const sources = new Map<Commitment, DocumentFormat>();
  for (const { kind, texts, opened } of entries) {
    if (kind === editionPublished.name && opened && texts.source)
      sources.set(texts.source, (opened.data as { format: DocumentFormat }).format);
    if (kind !== bodiesReissued.name || !opened) continue;
    for (const { from, to } of bodiesReissued.facts.parse(opened.data).reissues) {
      const format = sources.get(from);
      if (format) sources.set(to, format);
    }
  }
  return sources;
}

/** The results wait in `folder`. Returns what puts them into the replica. */
export async function parseEditions(record: PublicRecord, folder: string) {
  const parsed: { body: Commitment; recipe: string; file: string }[] = [];
  for (const [body, format] of sourcesIn(record)) {
    const home = record.ledger.get(body)?.entry.index;
    const bodies = home === undefined ? [] : record.shelf.get(bundleOf(home));
    const source = bodies.find(({ commitment }) => commitment === body);
    if (!source) continue;
    const [recipe, file] = [parsing(format), path.join(folder, `${parsed.length}.json`)];
    const result = await recipe.make(source.text).catch((error: unknown) => {
      const refusal = refusalOf(error);
      if (!refusal) throw error;
      throw refuse(
        'verify.parse',
        `The document of entry ${source.entry} could not be parsed here. ${refusal.reason}`,
        'Run this again on a machine that is less busy, or upgrade On Record.',
      );
    });
    writeFileSync(file, JSON.stringify(result));
    parsed.push({ body, recipe: recipe.name, file });
  }
  return async (db: Writer) => {
    for (const { file, ...row } of parsed)
      await insert(db, 'Rendering', [{ ...row, json: readFileSync(file) }]);
  };
}
