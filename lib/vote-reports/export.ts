// The voting record for programs and spreadsheets. It holds what the pages hold, and no more.
import { stringify } from 'csv-stringify/sync';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { retitled, type Titles } from '@/lib/appearance/titles';
import { textOr, type Text } from '@/lib/bodies/text';
import { isoTime, localDate } from '@/lib/time';
import { isUnverified } from '@/lib/votes/count-item';
import type { MotionView } from '@/lib/votes/motion-view';
import { scoreText, statedText } from '@/lib/votes/score';
import { provenance, STATE_NAMES } from '@/lib/votes/words';
import { figuresOf } from './figures';
import { motionPath } from './paths';
import { dateOf, motionHeading, pollsOf, wordsOf, type Poll } from './polls';
import { verificationOf, verificationText } from './verification';

const orNull = (text: Text) => (text.state === 'shown' ? text.text : null);
const timeOrNull = (time: number | null) => (time === null ? null : isoTime(time));

function ballotJson(poll: Poll, member: string, titles?: Titles) {
  const ballot = poll.ballots.get(member);
  return {
    words: orNull(wordsOf(poll, member)),
    text: ballot ? orNull(ballot.text) : null,
    conditions: ballot ? orNull(ballot.conditions) : null,
    provenance: ballot ? provenance(ballot, titles) : null,
    unverified: ballot ? isUnverified(ballot) : false,
    received: timeOrNull(ballot?.receivedAt ?? null),
  };
}

function votesOf(poll: Poll, titles?: Titles) {
  const minority = new Set(poll.count.minority);
  return poll.motion.roster
    .filter(({ id }) => poll.positions.has(id))
    .map(({ id, name }) => ({
      member: textOr(name),
      memberId: id,
      positions: (poll.positions.get(id) ?? []).map(poll.nameOf),
      minority: minority.has(id),
      ...ballotJson(poll, id, titles),
    }));
}

function itemJson(poll: Poll) {
  const { count, nameOf, part } = poll;
  return {
    title: part || null,
    result: count.result,
    score: scoreText(count, nameOf),
    count: count.result === 'stated-only' ? null : figuresOf(count, nameOf),
    advice: count.advice.map(nameOf),
    tieBreak: count.tieBreak.map(nameOf),
    stated: count.stated && statedText(count.stated, nameOf),
    statedDiffers: count.statedDiffers,
    verification: verificationOf(poll),
    votes: votesOf(poll),
  };
}

export function motionJson(motion: MotionView) {
  const { id, series, number, origin, state, kind, quorum, threshold, decision } = motion;
  return {
    ...{ id, series, number, origin, state, kind, quorum, threshold },
    name: motionHeading(motion),
    path: motionPath(motion),
    opened: timeOrNull(motion.openedAt),
    closed: timeOrNull(motion.closedAt),
    timesAsserted: origin !== 'held',
    text: orNull(motion.text),
    resolution: orNull(motion.resolution),
    decision: decision && { time: timeOrNull(decision.time), reason: orNull(decision.reason) },
    items: pollsOf(motion).map(itemJson),
  };
}

const COLUMNS = [
  'Motion',
  'Item',
  'Date',
  'Member',
  'Vote',
  'Original words',
  'Provenance',
  'Standing',
  'Tally',
  'Stated tally',
  'Outcome',
  'Verification',
];

function rowsOf(motion: MotionView, zone: string, titles: Titles): string[][] {
  const time = dateOf(motion);
  const [name, date] = [motionHeading(motion), time === null ? '' : localDate(time, zone)];
  const outcome = retitled(STATE_NAMES[motion.state], titles);
  const polls = pollsOf(motion);
  if (polls.length === 0) return [[name, '', date, '', '', '', '', '', '', '', outcome, '']];
  return polls.flatMap((poll) => {
    const { count, nameOf, part } = poll;
    const stated = count.stated ? statedText(count.stated, nameOf) : '';
    const shared = [scoreText(count, nameOf), stated, outcome, verificationText(poll)];
    const votes = votesOf(poll, titles).map((vote) => [
      ...[vote.member, vote.positions.join('; '), vote.words ?? '', vote.provenance ?? ''],
      vote.minority ? 'minority' : '',
    ]);
    return (votes.length > 0 ? votes : [['', '', '', '', '']]).map((vote) => [
      name,
      part,
      date,
      ...vote,
      ...shared,
    ]);
  });
}

/** No cell can be a formula. */
const csv = (rows: string[][]) =>
  stringify(rows, {
    escape_formulas: true,
    // Where the list separator is a semicolon, an unquoted one would start a cell of its own.
    quoted_match: /[;\t\r\n]/,
    record_delimiter: 'windows',
  });

/** The mark lets Excel see UTF-8. */
export const CSV_HEADING = `\ufeff${csv([COLUMNS])}`;

/** One row for each member and item. Its sentences take the site's titles; its headings, which programs go by, do not. */
export const motionCsv = (motion: MotionView, zone: string, titles = DEFAULT_TITLES) =>
  csv(rowsOf(motion, zone, titles));
