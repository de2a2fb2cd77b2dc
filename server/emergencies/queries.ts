import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { callsNeeded, type EmergencyKind } from '@/lib/emergencies/rules';
import { eachPart, QUESTION_NAMES } from '@/lib/emergencies/view';
import type { Call, Emergency, FullEmergency, Report } from '@/lib/emergencies/view';
import type { EmergencyStep, Question } from '@/lib/emergencies/view';
import { notFound } from '@/lib/refusal';
import { pageOf, paging, revision } from '@/lib/schema';
import { accountNames, byline, holdersOf } from '../accounts/actor';
import { IN_COUNCIL } from '../bodies/bodies';
import type { TextOf, Way } from '../bodies/way';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import type * as Row from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';
import { latestReport, partsOf } from './reports';
import { inForce, isAlerting, standingCalls, stateNow } from './standing';

function summaryOf(context: Context, row: Row.Emergency, text: TextOf): Emergency {
  const { id, number, revision, declaredAt, endsAt } = row;
  return {
    ...{ id, number, revision, declaredAt, endsAt },
    kind: row.kind as EmergencyKind,
    state: stateNow(context, row),
    notice: text(row.noticeBody),
    alerting: isAlerting(row),
  };
}

async function summariesOf(context: Context, rows: Row.Emergency[]) {
  const text = await context.bodies.public.texts(rows.map(({ noticeBody }) => noticeBody));
  return rows.map((row) => summaryOf(context, row, text));
}

const namesIn = (context: Context, rows: { actor: string | null; relayedBy?: string | null }[]) =>
  accountNames(
    context,
    rows.flatMap(({ actor, relayedBy }) => [actor, relayedBy]),
  );

async function callsOf(context: Context, way: Way, rows: Row.LockdownCall[]): Promise<Call[]> {
  const [name, text] = await Promise.all([
    namesIn(context, rows),
    way.texts(rows.map(({ evidenceBody }) => evidenceBody)),
  ]);
  return rows.map(({ id, time, actor, relayedBy, evidenceBody, retracted }) => ({
    ...{ id, time, retracted, account: actor },
    by: byline(name, actor, relayedBy),
    evidence: text(evidenceBody),
  }));
}

async function reportsOf(context: Context, way: Way, rows: Row.EmergencyReport[]) {
  const [name, text] = await Promise.all([
    namesIn(context, rows),
    way.texts(rows.flatMap((row) => Object.values(partsOf(row)))),
  ]);
  return rows.map((row): Report => ({
    ...{ entry: row.entry, time: row.time, review: row.review },
    by: byline(name, row.actor, row.relayedBy),
    parts: eachPart((part) => text(row[`${part}Body`])),
  }));
}

export const list = query({
  summary: 'Emergencies and lockdowns, newest first.',
  allow: 'anyone',
  http: { path: '/emergencies' },
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.emergency.findMany({
      where: { number: { lt: cursor } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ number }) => number);
    return { items: await summariesOf(context, items), next };
  },
});

export const now = query({
  summary: 'The lockdown and the emergency that are in force, and how many members call for one.',
  allow: 'anyone',
  input: z.object({}),
  async run(context) {
    const [rows, { members, calls }] = await Promise.all([
      inForce(context),
      standingCalls(context),
    ]);
    const holding = await summariesOf(context, rows);
    return {
      lockdown: holding.find(({ kind }) => kind === 'lockdown') ?? null,
      emergency: holding.find(({ kind }) => kind === 'emergency') ?? null,
      calls: await callsOf(context, context.bodies.raised, calls),
      needed: callsNeeded(members),
    };
  },
});

export const unmet = query({
  summary: 'The calls for a lockdown that have not led to one, newest first.',
  allow: 'anyone',
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.lockdownCall.findMany({
      where: { emergencyId: null, entry: { lt: cursor } },
      orderBy: { entry: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ entry }) => entry);
    return { items: await callsOf(context, context.bodies.raised, items), next };
  },
});

export const get = query({
  summary: 'One emergency or lockdown, with its history, its incident reports and its review.',
  allow: 'anyone',
  input: z.object({ number: revision }),
  async run(context, { number }): Promise<FullEmergency> {
    const row = await context.db.emergency.findUnique({
      where: { number },
      include: {
        steps: { orderBy: { entry: 'asc' } },
        calls: { orderBy: { entry: 'asc' } },
        reports: { where: { review: { not: null } }, orderBy: { entry: 'desc' } },
      },
    });
    if (!row) throw notFound('emergency or lockdown');
    const way = context.bodies.raised;
    const [name, text, calls, reports] = await Promise.all([
      namesIn(context, row.steps),
      way.texts([row.reviewBody, ...row.steps.map(({ noticeBody }) => noticeBody)]),
      callsOf(context, way, row.calls),
      reportsOf(context, way, row.reports),
    ]);
    const affirmed = listIn(row.affirmed);
    const answers = Object.fromEntries(
      QUESTION_NAMES.map((question) => [question, affirmed.includes(question)]),
    ) as Record<Question, boolean>;
    return {
      ...{ ...summaryOf(context, row, text), calls, reports },
      steps: row.steps.map(({ entry, time, step, actor, until, noticeBody }) => ({
        ...{ entry, time, until, by: name(actor), notice: text(noticeBody) },
        step: step as EmergencyStep,
      })),
      review: row.reviewedAt === null ? null : { answers, findings: text(row.reviewBody) },
    };
  },
});

export const draft = query({
  summary: 'The incident report that a new draft would replace: one that waits, or the last.',
  allow: IN_COUNCIL,
  input: z.object({ number: revision }),
  async run(context, { number }) {
    const row = await context.db.emergency.findUnique({ where: { number } });
    if (!row) throw notFound('emergency or lockdown');
    const latest = await latestReport(context, row.id);
    const [report = null] = await reportsOf(context, context.bodies.raised, latest ? [latest] : []);
    return { report };
  },
});

export const contacts = query({
  summary: 'Who is alerted to a lockdown, and whether each has an e-mail address.',
  allow: AUTHORIZED,
  input: z.object({}),
  async run(context) {
    const holders = await Promise.all([
      holdersOf(context, 'architect'),
      holdersOf(context, 'authorized'),
    ]);
    const names = new Map(holders.flat().map(({ id, name }) => [id, name]));
    const mailed = await context.db.credential.findMany({
      where: { account: { in: [...names.keys()] }, email: { not: null } },
      select: { account: true },
    });
    return [...names].map(([id, name]) => ({
      ...{ id, name },
      hasAddress: mailed.some(({ account }) => account === id),
    }));
  },
});
