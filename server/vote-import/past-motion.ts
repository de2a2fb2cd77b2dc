import { z } from 'zod';
import { badField } from '@/lib/refusal';
import { id, line, prose, time } from '@/lib/schema';
import { fold } from '@/lib/vote-import/fold';
import { motionPath } from '@/lib/vote-reports/paths';
import { COUNT_RULE } from '@/lib/votes/count';
import { QUESTION_KINDS, SERIES } from '@/lib/votes/motion-view';
import { PLAIN_POSITIONS, VERDICTS } from '@/lib/votes/position';
import { readFigures } from '@/lib/votes/score';
import { numberedName } from '@/lib/votes/words';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import { command } from '../runner/operation';
import { nextSerial } from '../votes/load';
import { Entries } from './entries';
import { decisionImported, motionImported, PAST_STATES } from './kinds';
import { memberFinder } from './members';
import { motionsInProse, passageLink } from './prose';
import { writeItems, type ItemToWrite } from './write-items';

const item = z.object({
  title: line().optional(),
  tally: line(40)
    .refine(readFigures, 'Give the figures as they were stated, such as 2–1.')
    .optional(),
  position: z
    .enum(VERDICTS)
    .optional()
    .describe("The position that the tally's first figure is for."),
  ballots: z
    .array(z.object({ member: line(), position: z.enum(PLAIN_POSITIONS).optional() }))
    .max(1000)
    .default([])
    .describe('Where the names are known. Members go by name, and need no account.'),
});

const input = z.object({
  clause: id
    .optional()
    .describe('The passage that tells it, which then gives its number and title.'),
  series: z.enum(SERIES).default('motion'),
  number: z.int().min(1).max(999_999).optional(),
  title: line().optional(),
  text: prose().optional().describe('Left out, and with no passage, it reads "text not received".'),
  kind: z.enum(QUESTION_KINDS).default('unstated'),
  openedAt: time.optional(),
  closedAt: time.optional(),
  items: z.array(item).max(50).default([]),
  outcome: z.enum(PAST_STATES).default('recorded'),
  decidedAt: time.optional(),
  reason: prose(10_000).optional(),
  verified: prose(2000).optional(),
  notVerified: prose(2000).optional(),
});
type Input = z.output<typeof input>;

function checkTimes({ now }: Act, given: Input): void {
  let earliest = 0;
  for (const name of ['openedAt', 'closedAt', 'decidedAt'] as const) {
    const at = given[name];
    if (at === undefined) continue;
    if (at > now) throw badField('past.time', name, 'Give a time that has passed.');
    if (at < earliest)
      throw badField('past.time', name, 'This is before the step that it follows.');
    earliest = at;
  }
  if (given.decidedAt !== undefined && given.outcome === 'recorded') {
    throw badField('past.outcome', 'outcome', 'Say what the architect decided at that time.');
  }
}

/** A member who is listed with no position is missing, if anybody else's position is known. */
function itemsOf({ items }: Input): ItemToWrite[] {
  return items.flatMap(({ title = null, tally, position = null, ballots }, at) => {
    const named = ballots.some((ballot) => ballot.position) ? ballots : [];
    const figures = readFigures(tally ?? '');
    if (!figures && named.length === 0) {
      if (title || position)
        throw badField('past.item', `items.${at}.tally`, 'Give the stated tally, or the ballots.');
      return [];
    }
    if (new Set(named.map(({ member }) => fold(member))).size < named.length) {
      throw badField('past.item', `items.${at}.ballots`, 'A member is named twice.');
    }
    return {
      title,
      stated: figures && { figures, position },
      ballots: named.map((ballot) => ({
        member: ballot.member,
        position: ballot.position ?? 'missing',
        words: '',
      })),
    };
  });
}

async function nameOf(act: Act, { clause, series, number, title }: Input) {
  if (clause) {
    const told = (await motionsInProse(act)).find((one) => one.clause.id === clause);
    if (!told)
      throw badField(
        'past.clause',
        'clause',
        'That passage tells no motion that is still to be recorded.',
      );
    return { ...told, link: passageLink(told.clause), audience: 'public' as const };
  }
  if (!number && !title)
    throw badField('past.name', 'title', 'Give its number, its title, or both.');
  if (number && (await act.db.motion.findFirst({ where: { series, number } }))) {
    throw badField(
      'past.number',
      'number',
      `${numberedName({ series, number })} is on the record already.`,
    );
  }
  return {
    series: number ? series : 'other',
    number: number ?? null,
    title,
    label: null,
    link: null,
    audience: 'review' as const,
  };
}

export const recordPast = command({
  summary:
    'Records a motion that was not held here. Its times and tally are shown as asserted, and it starts no deadline.',
  does: 'amend',
  allow: ['architect'],
  inPerson: true,
  input,
  async run(act, given) {
    checkTimes(act, given);
    const { series, number, label, title, link, audience } = await nameOf(act, given);
    const { kind, outcome, openedAt = null, closedAt = null, decidedAt = null } = given;
    const entries = new Entries(act, 'review');
    const id = newId();
    entries.add(
      motionImported,
      {
        id,
        serial: await nextSerial(act.db),
        series,
        number,
        origin: 'past',
        kind,
        rule: COUNT_RULE,
        openedAt,
        closedAt,
      },
      {
        label: entries.optional('label', number === null ? label : null, audience),
        title: entries.optional('title', title, audience),
        link: entries.optional('link', link, audience),
        text: entries.optional('text', given.text),
        verified: entries.optional('notes', given.verified),
        notVerified: entries.optional('notes', given.notVerified),
      },
    );
    const members = await memberFinder(act, entries);
    writeItems(
      { entries, memberOf: members.idOf, text: await act.consult([]) },
      id,
      itemsOf(given),
    );
    members.finish();
    if (outcome !== 'recorded' || given.reason) {
      entries.add(
        decisionImported,
        { motion: id, state: outcome, decidedAt },
        { reason: entries.optional('decision', given.reason) },
      );
    }
    return { id, path: motionPath({ id, series, number }), awaitsReview: await entries.append() };
  },
});
