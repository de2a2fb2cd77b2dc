import { z } from 'zod';
import { CHANGES } from '@/lib/editions/ratified';
import { commitment, id, time } from '@/lib/schema';
import { format } from '../documents/kinds';
import { defineKind } from '../log/kind';
import { insert } from '../store/insert';

const ids = z.array(id);
const offset = z.int().min(0);

/**
 * Which of the source's marks, from 0, stand for recorded redactions. These facts become public,
 * and an offset would give away the length of any words that are removed before it later.
 */
export const marks = z.array(z.object({ redaction: id, mark: offset }));
/** What it does to ratified text. A clause is counted in the draft or, if removed, in its base. */
export const changes = z.array(z.object({ change: z.enum(CHANGES), clause: offset }));

export const draftSaved = defineKind({
  name: 'draft.saved',
  facts: z.object({
    document: id,
    base: offset,
    format,
    clauses: ids,
    ratified: ids,
    /** Sections that the clerk made ratified, or not, against the way they were carried over. */
    reclassified: ids,
    /** The motions that the clerk names, and those whose entries join the running record. */
    motions: ids,
    recorded: ids,
    marks,
    changes,
  }),
  texts: z.object({ source: commitment, anchors: commitment, summary: commitment }),
  project: (db, { index: entry, data, texts }) =>
    db.draft.create({
      data: {
        ...{ entry, documentId: data.document, base: data.base, format: data.format },
        sourceBody: texts.source,
        anchorsBody: texts.anchors,
        summaryBody: texts.summary,
        clauses: data.clauses.join(' '),
        ratified: data.ratified.join(' '),
        reclassified: data.reclassified.join(' '),
        motions: data.motions.join(' '),
        recorded: data.recorded.join(' '),
        // Parsing puts the keys in one order, which the log's canonical JSON does not keep.
        marks: JSON.stringify(marks.parse(data.marks)),
        changes: JSON.stringify(changes.parse(data.changes)),
      },
    }),
});

export const motionsSettled = defineKind({
  name: 'draft.motions-settled',
  facts: z.object({ motions: ids, by: z.enum(['edition', 'no-change']) }),
  project: (db, { data }) =>
    insert(
      db,
      'SettledMotion',
      data.motions.map((motionId) => ({ motionId })),
    ),
});

export const exceptionRecorded = defineKind({
  name: 'draft.exception-recorded',
  facts: z.object({ until: time }),
  texts: z.object({ reason: commitment }),
  async project(db, { index: entry, time, data: { until }, texts }) {
    await db.updateException.updateMany({ where: { ended: false }, data: { ended: true } });
    await db.updateException.create({
      data: { entry, time, until, reasonBody: texts.reason, ended: false },
    });
  },
});

export const exceptionEnded = defineKind({
  name: 'draft.exception-ended',
  facts: z.object({}),
  project: (db) =>
    db.updateException.updateMany({ where: { ended: false }, data: { ended: true } }),
});

export const draftKinds = [draftSaved, motionsSettled, exceptionRecorded, exceptionEnded];
