import type { Text } from '@/lib/bodies/text';
import { notFound } from '@/lib/refusal';
import { departuresOf, testsAreThin } from '@/lib/sessions/departures';
import type { Outline } from '@/lib/sessions/outline';
import type { SessionRecord } from '@/lib/sessions/record';
import { recount } from '@/lib/sessions/verdict';
import type { Decision, SessionSummary, SessionView, Story } from '@/lib/sessions/view';
import { accountNames } from '../accounts/actor';
import type { TextOf } from '../bodies/way';
import type { Context } from '../runner/context';
import type { Session } from '../store/generated/sqlite/client';

const LATEST_OPENINGS = 200;

/** Somebody else's session is as unknown as one that never was. */
export async function ownSession({ db, self }: Context, id: string): Promise<Session> {
  const session = await db.session.findFirst({ where: { id, owner: self.id } });
  if (!session) throw notFound('session');
  return session;
}

export const bodiesOf = ({ titleBody, recordBody, reasonBody }: Session) =>
  reasonBody ? [titleBody, recordBody, reasonBody] : [titleBody, recordBody];

export const outlineIn = (session: Session) => JSON.parse(session.outline) as Outline;

export const recordIn = (text: Text) =>
  text.state === 'shown' ? (JSON.parse(text.text) as SessionRecord) : null;

export function summaryOf(session: Session, text: TextOf): SessionSummary {
  const { by, scripted, departed, decision } = outlineIn(session);
  return {
    ...{ id: session.id, receivedAt: session.time, title: text(session.titleBody) },
    ...{ by, scripted, departed, awaiting: session.awaiting },
    decided: decision !== undefined || session.decidedAt !== null,
  };
}

function storyOf(record: SessionRecord): Story {
  const verdict = recount(record);
  const departures = departuresOf(record, verdict);
  return { record, verdict, departures, thinTests: testsAreThin(record, verdict) };
}

function decisionOf(session: Session, record: SessionRecord | null, text: TextOf): Decision | null {
  const { decidedAt: at, decidedFor: solution, reasonBody } = session;
  if (at !== null) return { solution, at, reason: text(reasonBody), reported: false };
  const { decision } = outlineIn(session);
  if (!decision) return null;
  const { at: reportedAt = null, reason } = record?.decision ?? {};
  return {
    ...{ solution: decision.solution, at: reportedAt, reported: true },
    reason: reason ? { state: 'shown', text: reason } : { state: 'none' },
  };
}

export async function openingsOf(
  context: Context,
  target: string,
): Promise<SessionView['openings']> {
  const where = { target, what: 'session' };
  const [total, views] = await Promise.all([
    context.db.view.count({ where }),
    context.db.view.findMany({ where, orderBy: { entry: 'desc' }, take: LATEST_OPENINGS }),
  ]);
  const viewers = views.map(({ viewer }) => viewer);
  const name = await accountNames(context, viewers);
  return {
    total,
    items: views.map(({ entry, time, viewer }) => ({ entry, time, who: name(viewer) })),
  };
}

/** `text` is the way in that the reader has earned: their own, or a logged view. */
export async function viewOf(
  context: Context,
  session: Session,
  text: TextOf,
): Promise<SessionView> {
  const record = recordIn(text(session.recordBody));
  return {
    ...summaryOf(session, text),
    entry: session.entry,
    erasedAt: session.erasedAt,
    outline: outlineIn(session),
    story: record && storyOf(record),
    decision: decisionOf(session, record, text),
    openings: await openingsOf(context, session.id),
  };
}
