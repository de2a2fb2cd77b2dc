import { z } from 'zod';
import { AUTHORIZED } from '@/lib/access/roles';
import { FINDINGS, isBareDenial, STAKES } from '@/lib/impact/entry';
import { badField, refuse } from '@/lib/refusal';
import { id, line, prose, revision } from '@/lib/schema';
import { hasOpened } from '../access-log/opened';
import { refuseOwnLink, webLink } from '../claims/outside';
import { newId } from '../ids';
import { drop, offer, pendingCandidates } from '../review/candidates';
import type { Reviewable } from '../review/reviewable';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { expectRevision } from '../runner/revision';
import { impactRecorded, impactReleased, impactVerified } from './kinds';
import { bodiesIn, describeEntry, entryNumber, findEntry, partsIn } from './read';

const passage = prose(20_000);

/** It has no owner, since an owner may open it, and a model never reads what is restricted. */
const restricted = (act: Act, text: string) => act.text(text, 'restricted');

export const record = command({
  summary:
    'Records one indicator of impact, with its harms. It is restricted, from its author too, unless verified from outside.',
  does: 'record',
  allow: ['member', 'clerk', ...AUTHORIZED],
  relay: ['architect'],
  secrets: 'scrub',
  input: z.object({
    relayFor: id.optional(),
    indicator: line().describe('What was counted. An entry has no overall score.'),
    benefits: passage.describe('What was observed, without its causes.'),
    harms: passage
      .refine(
        (harms) => !isBareDenial(harms),
        'That nothing is recorded does not show that nothing went wrong. Say where you looked.',
      )
      .describe('What went wrong or, if nothing was found, where it was looked for.'),
    evidence: passage.describe('The raw records, or where to find them.'),
    interpretation: passage.optional().describe('Any claim about causes.'),
    stakes: z.enum(STAKES),
  }),
  async run(act, input) {
    const last = await act.db.impactEntry.aggregate({ _max: { number: true } });
    const number = (last._max.number ?? 0) + 1;
    act.append(
      impactRecorded,
      { id: newId(), number, stakes: input.stakes },
      {
        indicator: restricted(act, input.indicator),
        benefits: restricted(act, input.benefits),
        harms: restricted(act, input.harms),
        evidence: restricted(act, input.evidence),
        interpretation: input.interpretation && restricted(act, input.interpretation),
      },
    );
    return { number };
  },
});

export const view = command({
  summary: 'Logs a view of an impact entry, and then gives its texts.',
  does: 'record',
  allow: AUTHORIZED,
  secrets: 'scrub',
  view: true,
  input: z.object({ number: entryNumber, purpose: prose(1000) }),
  async run(act, { number, purpose }) {
    const row = await findEntry(act, { number });
    const text = await act.open(bodiesIn(row), { what: 'record', target: row.id, purpose });
    return describeEntry(act, row, text);
  },
});

const edit = { number: entryNumber, expects: revision };

async function toEdit(act: Act, { number, expects }: { number: number; expects: number }) {
  const row = await findEntry(act, { number });
  expectRevision('This entry', row.revision, expects);
  if (!row.released) return row;
  throw refuse('impact.released', 'This entry is public already.', 'Correct it with an erratum.');
}

export const verify = command({
  summary: 'Records how far an impact entry has been verified, by someone who is not its author.',
  does: 'record',
  allow: AUTHORIZED,
  inPerson: true,
  secrets: 'scrub',
  input: z.object({
    ...edit,
    tier: z.enum(FINDINGS),
    note: passage.describe('How it was checked.'),
    outsider: line().optional().describe('For the outside tier: who reproduced it.'),
    link: webLink.optional().describe('For the outside tier: their report.'),
  }),
  async run(act, input) {
    const { tier, note, outsider, link } = input;
    const { id, author } = await toEdit(act, input);
    if (author === act.self.id) {
      throw refuse(
        'impact.own',
        'Nobody verifies their own entry.',
        'Ask the architect or another authorized person.',
      );
    }
    if (!(await hasOpened(act, id)))
      throw refuse('impact.unread', 'You have not opened this entry.', 'Open it, then verify it.');
    if (tier === 'outside' && !outsider)
      throw badField('impact.outside', 'outsider', 'Say who outside reproduced it.');
    if (tier === 'outside' && !link)
      throw badField('impact.outside', 'link', 'Give the address of their report.');
    if (link) await refuseOwnLink(act, link);
    act.append(
      impactVerified,
      { id, tier },
      {
        note: restricted(act, note),
        outsider: outsider && restricted(act, outsider),
        link: link && restricted(act, link),
      },
    );
    // A release that waits was put forward on what was known before.
    for (const candidate of await pendingCandidates(act, 'impact', id)) await drop(act, candidate);
  },
});

export const release = command({
  summary: 'Puts an impact entry that was verified from outside forward for review, harms and all.',
  does: 'release',
  allow: ['architect'],
  inPerson: true,
  view: true,
  input: z.object(edit),
  async run(act, input) {
    const row = await toEdit(act, input);
    if (row.tier !== 'outside') {
      throw refuse(
        'impact.not-outside',
        'An impact entry stays restricted unless it is verified from outside.',
        'Have someone outside reproduce it, and record that first.',
      );
    }
    const bodies = bodiesIn(row);
    // The architect will read it in the review, so the view is logged now.
    await act.open(bodies, { what: 'record', target: row.id, purpose: 'Preparing its release' });
    await act.move(bodies, 'review', 'offer');
    await offer(act, 'impact', row.id, bodies);
  },
});

export const impactReleases: Reviewable = {
  subject: 'impact',
  ownWork: true,
  async preview(context, { target }) {
    const row = await findEntry(context, { id: target });
    const text = await context.bodies.review.texts(bodiesIn(row));
    return {
      title: `Release of impact entry ${row.number}, verified from outside`,
      parts: partsIn(row).map(({ label, body }) => ({ label, text: text(body) })),
    };
  },
  publish(act, candidates, review) {
    for (const { target: id } of candidates) act.append(impactReleased, { id, review }, {});
  },
};
