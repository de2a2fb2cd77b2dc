// The incident report, which can be published while a lockdown holds, and the review afterwards.
import { z } from 'zod';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import { emergencyName } from '@/lib/emergencies/rules';
import { eachPart, PART_NAMES, QUESTIONS, REPORT_PARTS } from '@/lib/emergencies/view';
import type { Question, ReportPart } from '@/lib/emergencies/view';
import { refuse } from '@/lib/refusal';
import { id, prose, revision } from '@/lib/schema';
import { offer, pendingCandidates } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import { ownWords } from '../review/words';
import type { Context } from '../runner/context';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import type { EmergencyReport } from '../store/generated/sqlite/client';
import { relayable } from '../votes/opening';
import { emergencyReviewed, reportDrafted, reportPublished } from './kinds';
import { byAPerson, findEmergency, stateNow } from './standing';

export const partsOf = (report: EmergencyReport) => ({
  ...eachPart((part) => report[`${part}Body`] ?? undefined),
  observed: report.observedBody,
});

const draftIn = ({ db }: Context, bodies: string[]) =>
  db.emergencyReport.findFirstOrThrow({ where: { observedBody: { in: bodies } } });

/** The draft that waits for review, or else the last report published. */
export async function latestReport(context: Context, emergencyId: string) {
  const [waiting] = await pendingCandidates(context, incidentReports.subject, emergencyId);
  if (waiting) return draftIn(context, waiting.bodies);
  return context.db.emergencyReport.findFirst({
    where: { emergencyId, review: { not: null } },
    orderBy: { entry: 'desc' },
  });
}

const part = (name: ReportPart) => prose(20_000).describe(REPORT_PARTS[name].hint);

export const report = command({
  summary: 'Drafts the incident report of an emergency or lockdown. A review publishes it.',
  does: 'record',
  allow: ['member', 'clerk', ...AUTHORIZED],
  relay: ['architect'],
  secrets: 'scrub',
  input: z.object({
    ...relayable,
    id,
    expects: revision.default(0).describe('The entry of the report or draft that this replaces.'),
    ...eachPart((name) => part(name).optional()),
    observed: part('observed'),
  }),
  async run(act, input) {
    const { id } = await findEmergency(act, input.id);
    const latest = await latestReport(act, id);
    expectRevision('The report', latest?.entry ?? 0, input.expects);
    // The member under suspicion could otherwise write over every report before it is published.
    const isAnothers = latest?.review === null && latest.actor !== act.self.id;
    if (isAnothers && !holdsAny(act.self, ['clerk', ...AUTHORIZED])) {
      throw refuse(
        'emergency.report',
        'Another’s draft is waiting for review, and a member replaces only their own.',
        'Give your account to the clerk, or draft the next report once this one is published.',
        { status: 403 },
      );
    }
    const texts = {
      ...eachPart((name) =>
        name === 'observed' ? undefined : input[name] && act.text(input[name], 'review'),
      ),
      observed: act.text(input.observed, 'review'),
    };
    const { index } = act.append(reportDrafted, { id }, texts);
    const bodies = PART_NAMES.flatMap((name) => texts[name] ?? []);
    await offer(act, incidentReports.subject, id, bodies);
    return { revision: index };
  },
});

export const incidentReports: Reviewable = {
  subject: 'incident-report',
  ownWork: true,
  does: 'record',
  async preview(context, { target, bodies }) {
    const [emergency, draft, text] = await Promise.all([
      findEmergency(context, target),
      draftIn(context, bodies),
      context.bodies.review.texts(bodies),
    ]);
    return {
      title: `${emergencyName(emergency)}: incident report`,
      path: `/console/emergencies/${emergency.number}`,
      parts: PART_NAMES.map((name) => ({
        label: REPORT_PARTS[name].label,
        text: text(draft[`${name}Body`]),
      })),
    };
  },
  async publish(act, candidates, review) {
    for (const { target: id, bodies } of candidates) {
      const draft = await draftIn(act, bodies);
      act.append(reportPublished, { id, report: draft.entry, review }, partsOf(draft));
    }
  },
};

const yesOrNo = (question: Question) =>
  z.enum(['yes', 'no'], 'Answer yes or no.').describe(QUESTIONS[question]);

export const review = command({
  summary: 'Records the review of an emergency or lockdown that is over.',
  does: 'record',
  ...byAPerson,
  secrets: 'scrub',
  input: z.object({
    id,
    authorized: yesOrNo('authorized'),
    supported: yesOrNo('supported'),
    guardrail: yesOrNo('guardrail'),
    amend: yesOrNo('amend'),
    findings: prose(20_000).describe('What was done, and the reasons for each answer.'),
  }),
  async run(act, input) {
    const emergency = await findEmergency(act, input.id);
    const [{ id }, name] = [emergency, emergencyName(emergency)];
    if (stateNow(act, emergency) === 'in-force')
      throw refuse('emergency.not-over', `${name} is still in force.`, 'Review it afterwards.');
    if (emergency.reviewedAt !== null) {
      throw refuse(
        'emergency.reviewed',
        `${name} has been reviewed already.`,
        'What has come to light since goes into a further incident report.',
      );
    }
    if (!(await latestReport(act, id)))
      throw refuse('emergency.no-report', `${name} has no incident report.`, 'Draft one first.');

    const findings = act.text(input.findings, 'review');
    act.append(
      emergencyReviewed,
      {
        id,
        authorized: input.authorized === 'yes',
        supported: input.supported === 'yes',
        guardrail: input.guardrail === 'yes',
        amend: input.amend === 'yes',
      },
      { findings },
    );
    await offer(act, reviewFindings.subject, id, [findings]);
  },
});

export const reviewFindings = ownWords({
  subject: 'emergency-review',
  does: 'record',
  title: async (context, id) =>
    `${emergencyName(await findEmergency(context, id))}: findings of its review`,
  labels: { findings: 'Findings' },
});
