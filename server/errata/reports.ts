// Readers' reports. They wait outside the log, which no stranger may make grow.
import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { MOST_REPORTS, REPORT_LIMITS, REPORTS_AN_HOUR } from '@/lib/errata/erratum';
import { notFound, refuse } from '@/lib/refusal';
import { cutRecord } from '@/lib/restricted/cut';
import { id, line, pageOf, paging, prose } from '@/lib/schema';
import { counted } from '@/lib/words';
import { newId } from '../ids';
import { forSteward } from '../review/tasks';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import type { Task } from '../runner/subject';
import { checkClause, clauseLinks } from '../status/clauses';
import type { Phrase } from '../withdrawals/cut';

// PostgreSQL's text cannot hold a NUL.
const typed = (max: number) =>
  prose(max).refine((text) => !text.includes('\0'), 'Use ordinary text.');

export const report = command({
  summary: 'Reports an error. The report waits in a private queue until a steward screens it.',
  does: 'record',
  allow: 'anyone',
  perAddress: { what: 'reports', most: REPORTS_AN_HOUR, seconds: 3600 },
  // A model clerk reads these, and may never be shown an e-mail address.
  secrets: 'scrub',
  input: z.object({
    clause: id.optional(),
    wrong: typed(REPORT_LIMITS.wrong),
    right: typed(REPORT_LIMITS.right),
    note: typed(REPORT_LIMITS.note).optional(),
    caughtBy: line(REPORT_LIMITS.caughtBy).optional(),
  }),
  async run(act, { clause = null, wrong, right, note = null, caughtBy = null }) {
    if (clause) await checkClause(act, clause, 'clause');
    const fields = { clauseId: clause, wrong, right, note, caughtBy };
    const queue = await act.db.erratumReport.aggregate({ _count: true, _max: { position: true } });
    if (queue._count >= MOST_REPORTS) {
      throw refuse(
        'errata.queue-full',
        'The queue of reports is full, so yours was not kept.',
        'Send it again in a few days, when the stewards have worked through the others.',
        { status: 429 },
      );
    }
    // A repeat is answered like the first, so that nobody can ask what the queue holds.
    if (await act.db.erratumReport.count({ where: fields })) return;
    const data = {
      id: newId(),
      position: (queue._max.position ?? 0) + 1,
      time: act.now,
      ...fields,
    };
    act.write((db) => db.erratumReport.create({ data }));
  },
});

const WAITING = { takenBy: null };

/** It is kept until the erratum is published, so that discarding the draft does not lose it. */
export async function takeReport(act: Act, id: string, erratum: string): Promise<void> {
  if (!(await act.db.erratumReport.count({ where: { id, ...WAITING } }))) {
    throw refuse(
      'errata.screened',
      'This report has been taken up or dismissed already.',
      'Look at the errata again.',
    );
  }
  act.write((db) => db.erratumReport.update({ where: { id }, data: { takenBy: erratum } }));
}

export const returnReports = (act: Act, erratum: string) =>
  act.write((db) => db.erratumReport.updateMany({ where: { takenBy: erratum }, data: WAITING }));

export const settleReports = (act: Act, erratum: string) =>
  act.write((db) => db.erratumReport.deleteMany({ where: { takenBy: erratum } }));

/** A report may quote words that have since been removed, and would bring them back as an erratum. */
export async function cutReports(act: Act, phrases: Phrase[]): Promise<void> {
  for (const report of await act.db.erratumReport.findMany()) {
    for (const part of ['wrong', 'right', 'note', 'caughtBy'] as const) {
      const text = report[part] ?? '';
      const { cut } = cutRecord(text, phrases);
      if (cut === text) continue;
      act.write((db) =>
        db.erratumReport.update({ where: { id: report.id }, data: { [part]: cut } }),
      );
    }
  }
}

export const dismiss = command({
  summary: 'Deletes reports that will not become errata.',
  does: 'erase',
  allow: ['clerk', 'architect'],
  input: z.object({ reports: z.array(id).min(1).max(MOST_REPORTS) }),
  run(act, { reports }) {
    act.write((db) => db.erratumReport.deleteMany({ where: { id: { in: reports }, ...WAITING } }));
  },
});

export const reports = query({
  summary: 'The reports that wait to be screened, oldest first, or the one named.',
  allow: REVIEWERS,
  input: z.object({ ...paging, report: id.optional() }),
  async run(context, { cursor, limit, report }) {
    const { erratumReport } = context.db;
    const rows = await erratumReport.findMany({
      where: { id: report, position: { gt: cursor }, ...WAITING },
      orderBy: { position: 'asc' },
      take: limit + 1,
    });
    if (report && rows.length === 0) throw notFound('report');
    const { items, next } = pageOf(rows, limit, ({ position }) => position);
    const link = await clauseLinks(
      context,
      items.map(({ clauseId }) => clauseId),
    );
    return {
      total: await erratumReport.count({ where: WAITING }),
      next,
      items: items.map(({ id, time, clauseId, wrong, right, note, caughtBy }) => ({
        id,
        time,
        clause: link(clauseId),
        wrong,
        right,
        note,
        caughtBy,
      })),
    };
  },
});

export async function reportTasks(context: Context): Promise<Task[]> {
  const { erratumReport } = context.db;
  const oldest = await erratumReport.findFirst({ where: WAITING, orderBy: { position: 'asc' } });
  if (!oldest) return [];
  const count = await erratumReport.count({ where: WAITING });
  const full = (await erratumReport.count()) >= MOST_REPORTS;
  return [
    {
      // Named for the oldest, so that a flood makes one mail.
      key: `reports ${oldest.id} ${full}`,
      label: `${counted(count, 'report of an error', 'reports of errors')} to screen${full ? ': the queue is full' : ''}`,
      path: '/console/errata',
      ...(await forSteward(context, 'clerk')),
    },
  ];
}
