import { emergencyName } from '@/lib/emergencies/rules';
import type { Context } from '../runner/context';
import { searchable } from '../search/searchable';
import { partsOf } from './reports';

export async function findableEmergencies(context: Context) {
  const rows = await context.db.emergency.findMany({
    include: { steps: true, calls: true, reports: { where: { review: { not: null } } } },
  });
  return searchable(
    context,
    'Emergencies',
    rows.map((row) => ({
      href: `/emergencies/${row.number}`,
      label: emergencyName(row),
      title: row.noticeBody,
      bodies: [
        ...row.reports.flatMap((report) => Object.values(partsOf(report))),
        row.reviewBody,
        ...row.calls.map(({ evidenceBody }) => evidenceBody),
        ...row.steps.map(({ noticeBody }) => noticeBody).filter((body) => body !== row.noticeBody),
      ],
    })),
  );
}
