import { textOr } from '@/lib/bodies/text';
import { grouped } from '@/lib/grouped';
import {
  STEWARD_OFFICES,
  type DecisionView,
  type Ending,
  type OfficeView,
  type TenureView,
  type Verdict,
} from '@/lib/offices/office';
import { accountNames, byline } from '../accounts/actor';
import type { Way } from '../bodies/way';
import type { Context } from '../runner/context';
import { settings } from '../settings/settings';
import type { OfficeDecision, OfficeTenure } from '../store/generated/sqlite/client';
import { heldAt } from './history';

export async function tenureViews(
  context: Context,
  way: Way,
  rows: OfficeTenure[],
): Promise<TenureView[]> {
  const [name, text] = await Promise.all([
    accountNames(
      context,
      rows.flatMap(({ holder, closedBy }) => [holder, closedBy]),
    ),
    way.texts(rows.flatMap(({ reasonBody, handoffBody }) => [reasonBody, handoffBody])),
  ]);
  return rows.map(({ office, entry, holder, since, until, ...row }) => {
    const at = row.closedAt ?? (until !== null && context.reached(until) ? until : null);
    const how = (row.closedHow ?? 'term') as Ending;
    const by = how === 'vacated' ? name(row.closedBy) : null;
    return {
      ...{ office, tenure: entry, since, until },
      holder: { id: holder, name: name(holder) },
      ended: at === null ? null : { at, how, by, reason: text(row.reasonBody) },
      handoff: text(row.handoffBody),
    };
  });
}

/** The steward roles, then the site's own offices, each with whoever holds it now. */
export async function officeViews(context: Context, way: Way): Promise<OfficeView[]> {
  const { db, now } = context;
  const [{ titles }, own, held, changes] = await Promise.all([
    settings(context),
    db.office.findMany({ orderBy: { number: 'asc' } }),
    db.officeTenure.findMany({ where: heldAt(now), orderBy: { serial: 'asc' } }),
    db.officeTenure.groupBy({ by: ['office'], _max: { revision: true } }),
  ]);
  const text = await way.texts(own.flatMap(({ titleBody, powersBody }) => [titleBody, powersBody]));
  const holdersOf = grouped(await tenureViews(context, way, held), ({ office }) => office);
  const seats = (office: string, defined = 0) => ({
    office,
    holders: holdersOf(office),
    revision: Math.max(defined, changes.find((one) => one.office === office)?._max.revision ?? 0),
  });
  return [
    ...STEWARD_OFFICES.map((role) => ({
      ...seats(role),
      ...{ title: titles[role], powers: null, termDays: null, abolished: false },
    })),
    ...own.map(({ number, revision, titleBody, powersBody, termDays, abolished }) => ({
      ...seats(String(number), revision),
      title: textOr(text(titleBody), `Office ${number}`),
      ...{ powers: text(powersBody), termDays, abolished },
    })),
  ];
}

export async function decisionViews(
  context: Context,
  way: Way,
  rows: OfficeDecision[],
): Promise<DecisionView[]> {
  const [name, text] = await Promise.all([
    accountNames(
      context,
      rows.flatMap((row) => [row.officer, row.relayedBy, row.checker, row.checkRelayer]),
    ),
    way.texts(rows.flatMap((row) => [row.textBody, row.noteBody, row.answerBody])),
  ]);
  return rows.map(({ number, office, time, officer, checkedAt, answeredAt, ...row }) => ({
    ...{ number, office, time, officer },
    by: byline(name, officer, row.relayedBy),
    text: text(row.textBody),
    check:
      checkedAt === null
        ? null
        : {
            ...{ verdict: row.verdict as Verdict, time: checkedAt, note: text(row.noteBody) },
            by: byline(name, row.checker, row.checkRelayer),
          },
    answer: answeredAt === null ? null : { time: answeredAt, text: text(row.answerBody) },
  }));
}
