import { z } from 'zod';
import { nextClauseMap } from '@/lib/document/clause-map';
import { parseDocument } from '@/lib/document/parse';
import { editionOf, readEdition } from '@/server/documents/editions';
import { publishEdition } from '@/server/documents/publish';
import { newId } from '@/server/ids';
import { command } from '@/server/runner/operation';

/** Acts on the record directly: how a text gets through review is not what these tests are about. */
const directly = (site, run) =>
  site.runner.run(
    'test',
    command({ summary: '', allow: [], host: true, input: z.object({}), run }),
    {},
    'host',
  );

export async function publishText(site, source, summary = 'Amended.') {
  const { clauses } = await parseDocument(source, 'md');
  await directly(site, async (act) => {
    const { document, edition } = await editionOf(act, 1);
    const map = nextClauseMap(await readEdition(act, edition), clauses, newId);
    await publishEdition(act, {
      ...{ ...map, document: document.id, format: 'md', motions: [], review: 1 },
      source: act.text(source, 'public'),
      anchors: act.text(map.anchors, 'public'),
      summary: act.text(summary, 'public'),
    });
  });
}

export const withdrawEdition = (site, number) =>
  directly(site, async (act) => {
    const { edition } = await editionOf(act, 1, number);
    await act.move([edition.sourceBody, edition.anchorsBody], 'restricted', 'withdrawal');
  });
