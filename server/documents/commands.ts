import { z } from 'zod';
import { id } from '@/lib/schema';
import { command } from '../runner/operation';
import { findDocument } from './editions';
import { documentsOrdered } from './kinds';
import { addDocument } from './publish';

export const add = command({
  summary: 'Makes room for a further document, whose first edition is then drafted and reviewed.',
  does: 'record',
  allow: ['architect', 'clerk'],
  input: z.object({}),
  run: addDocument,
});

export const place = command({
  summary: 'Moves a document to a place in the order of precedence, where 1 prevails over all.',
  does: 'amend',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ document: id, place: z.int().min(1) }),
  async run(act, { document, place }) {
    await findDocument(act, { id: document });
    const others = await act.db.document.findMany({
      where: { id: { not: document } },
      orderBy: { precedence: 'asc' },
    });
    const order = others.map(({ id }) => id).toSpliced(place - 1, 0, document);
    act.append(documentsOrdered, { order }, {});
  },
});
