// Reads a pasted ballot. Whatever is not plain is left for the relayer to say: nothing is guessed.
import { grouped } from '@/lib/grouped';
import { badField } from '@/lib/refusal';
import { plainLines } from '@/lib/chat';
import { time } from '@/lib/schema';
import { parseLocal } from '@/lib/time';
import type { BallotFlag, Judgement } from './motion-view';
import { isSide, optionPosition, readPosition, type Position } from './position';
import { optionLetter } from './words';

export const END_OF_BALLOT = 'END OF BALLOT';

/** What a pasted text is expected to answer. */
export interface BallotPaper {
  /** As the header names it: "Motion 9", "Motion 9, round 2". */
  mark: string;
  member: string;
  /** The names of the rest of the roster. */
  others: string[];
  items: { picks: number; options: { id: string; name: string }[] }[];
  zone: string;
}

export interface ReadBallot {
  /** For each item; empty where the text does not say beyond doubt. */
  choices: Position[][];
  judgement: Judgement | null;
  conditions: string | null;
  model: string | null;
  stampedAt: number | null;
  flags: BallotFlag[];
  /** What the relayer should look at before confirming. */
  doubts: string[];
}

const wordsOf = (text: string) =>
  (
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join(' ');

/** Whom a header names. "Ash 2.1" names Ash, unless Ash 2 is a member too. */
function named(field: string, { member, others }: BallotPaper): string | null {
  const words = ` ${wordsOf(field)} `;
  const found = [member, ...others]
    .map((name) => ({ name, at: words.indexOf(` ${wordsOf(name)} `) }))
    .filter(({ at }) => at >= 0);
  // In "Ash for Birch" the last name is the one in which the ballot would be cast.
  const ends = ({ name, at }: (typeof found)[number]) => at + wordsOf(name).length;
  return found.sort((a, b) => ends(b) - ends(a) || a.at - b.at)[0]?.name ?? null;
}

const ZONED = /(?:\dZ|\b(?:UTC|GMT|[ECMP][SD]T)|[+-]\d\d:?\d\d)$/;
const DATED = /^\d{4}-\d\d-\d\d[T ]|^[a-z]{3,9} \d\d?,? \d{4}|^\d\d? [a-z]{3,9},? \d{4}/i;

/** A stamp is read only if it has a date that cannot be taken two ways, and a time of day. */
export function readStamp(stamp: string, zone: string): number | null {
  if (stamp.length > 80 || !DATED.test(stamp) || !/\d:\d\d/.test(stamp)) return null;
  const read = ZONED.test(stamp)
    ? Math.floor(Date.parse(stamp.replace(' at ', ' ')) / 1000)
    : parseLocal(stamp, zone);
  // A model that has no clock may write the year 1, which the log cannot hold.
  return time.safeParse(read).data ?? null;
}

/** Stamps are given to the minute, by clocks that are not this one. */
export function stampFlags(
  stampedAt: number | null,
  openedAt: number,
  receivedAt: number,
): BallotFlag[] {
  if (stampedAt === null) return [];
  if (stampedAt + 60 <= openedAt) return ['stamped-before-opening'];
  return stampedAt - 60 > receivedAt ? ['stamped-after-arrival'] : [];
}

/** "APPROVE" in "APPROVE. It is sound." A qualified "approve, if…" stays whole, and so unread. */
const firstClause = (answer: string) => answer.split(/[.!](?: |$)| [-–—] /, 1)[0] ?? '';

function readChoice(answer: string, { options, picks }: BallotPaper['items'][number]): Position[] {
  const bare = (text: string) => wordsOf(text).replace(/^option /, '');
  const forms = options.flatMap(({ id, name }, at) =>
    [...new Set([name, optionLetter(at), `${optionLetter(at)} ${name}`].map(bare))].map((form) => ({
      id,
      form,
    })),
  );
  const withForm = grouped(
    forms.filter(({ form }) => form !== ''),
    ({ form }) => form,
  );
  const optionNamed = (text: string) => {
    const matches = withForm(bare(text));
    return matches.length === 1 ? matches.map(({ id }) => optionPosition(id)) : [];
  };
  const whole = optionNamed(answer);
  if (whole.length > 0) return whole;

  const clause = firstClause(answer);
  const plain = readPosition(clause);
  if (plain && plain !== 'absent' && !(options.length > 0 && isSide(plain))) return [plain];
  // "A. Second name" gives one option's letter and another's name.
  const [rest] = optionNamed(answer.slice(clause.length));
  const picked = clause.split(/, ?and |,| and /i).map(optionNamed);
  const positions = [...new Set(picked.flat())];
  const certain = picked.every((one) => one.length === 1) && positions.length <= picks;
  return certain && (!rest || positions.includes(rest)) ? positions : [];
}

/** The one reading on which all agree. */
function agreed<Value>(readings: Value[]): Value | null {
  return new Set(readings.map((reading) => JSON.stringify(reading))).size === 1
    ? (readings[0] ?? null)
    : null;
}

const LABEL = /^(item ?\d{1,3}|model|conditions?|reasons?|proposal|judge?ment)\b[^:]{0,200}:(.*)/i;
const isEnd = (line: string) => line.length < 40 && wordsOf(line) === wordsOf(END_OF_BALLOT);
const isHeader = (line: string) => /^ballot ?\|/i.test(line);

/** Each labelled answer, with the lines that follow it. */
function answersIn(lines: string[]) {
  const answers: { label: string; lines: string[] }[] = [];
  for (const line of lines) {
    const [, label, answer = ''] = LABEL.exec(line) ?? [];
    if (label)
      answers.push({ label: label.toLowerCase().replace(' ', ''), lines: [answer.trim()] });
    else answers.at(-1)?.lines.push(line);
  }
  return (label: RegExp) =>
    answers.filter((answer) => label.test(answer.label)).map((answer) => answer.lines);
}

/** Ballots written without the template number their items: "1. The budget: APPROVE". */
const numberedAnswers = (lines: string[], number: number) =>
  lines.flatMap((line) => {
    const [, given, answer] = /^(\d{1,3})[.)] (?:[^:]{0,200}: ?)?([A-Z]{5}.*)/.exec(line) ?? [];
    return Number(given) === number && answer ? [answer] : [];
  });

const JUDGED = new Map<string, Judgement>([
  ['answered', 'answered'],
  ['adequately answered', 'answered'],
  ['partly answered', 'partly-answered'],
  ['partially answered', 'partly-answered'],
  ['not answered', 'not-answered'],
]);

function checkMark(given: string, { mark }: BallotPaper): string[] {
  if (wordsOf(given) === wordsOf(mark)) return [];
  const [theirs, ours] = [given, mark].map(
    (text) => /^(\p{L}+ )+\d+/u.exec(wordsOf(text.slice(0, 200)))?.[0],
  );
  if (theirs && ours && theirs !== ours) {
    throw badField(
      'votes.other-motion',
      'text',
      `This ballot is headed for another motion than ${mark}.`,
    );
  }
  return [`The header does not say "${mark}", so it may answer another prompt.`];
}

export function readBallot(pasted: string, paper: BallotPaper): ReadBallot {
  const all = plainLines(pasted);
  const headers = all.flatMap((line, at) => {
    if (!isHeader(line)) return [];
    const [, mark = '', who = '', stamp = ''] = line
      .slice(0, 400)
      .split('|', 4)
      .map((field) => field.trim());
    return { at, mark, who, stamp };
  });
  if (headers.length > 50)
    throw badField('votes.one-ballot', 'text', 'Paste one reply, not a whole conversation.');
  const own = headers.filter(({ who }) => named(who, paper) === paper.member);
  const other = headers
    .map(({ who }) => named(who, paper))
    .find((name) => name && name !== paper.member);
  if (own.length === 0 && other) {
    throw badField(
      'votes.own-name',
      'text',
      `This ballot is in the name of “${other}”, not “${paper.member}”. Nobody votes in another’s name.`,
    );
  }
  if (own.length > 1)
    throw badField(
      'votes.one-ballot',
      'text',
      'This holds more than one ballot. Paste only the one that stands.',
    );

  const [header] = own;
  const after = all.slice((header?.at ?? -1) + 1);
  const stop = after.findIndex((line) => isEnd(line) || (header !== undefined && isHeader(line)));
  const lines = stop < 0 ? after : after.slice(0, stop);
  const ended = isEnd(after[stop] ?? '');

  const answers = answersIn(lines);
  const firstLines = (label: RegExp) => answers(label).map(([first = '']) => first.slice(0, 2000));
  const templated = answers(/^item/).length > 0;
  const choices = paper.items.map((item, at) => {
    const given = templated
      ? firstLines(new RegExp(`^item${at + 1}$`))
      : numberedAnswers(lines, at + 1);
    const distinct = [...new Set(given)];
    return distinct.length > 10
      ? []
      : (agreed(distinct.map((answer) => readChoice(answer.slice(0, 2000), item))) ?? []);
  });
  const filled = (text: string | null) =>
    text && !/^(<|(none|n\/a|-)\.?$)/i.test(text) ? text : null;
  const stampedAt = header ? readStamp(header.stamp, paper.zone) : null;

  return {
    choices,
    judgement: agreed(
      firstLines(/^judg/).map((answer) => JUDGED.get(wordsOf(firstClause(answer))) ?? null),
    ),
    conditions: filled(
      answers(/^condition/)
        .flat()
        .join('\n')
        .trim(),
    ),
    model:
      filled(agreed(firstLines(/^model/))) ??
      (header && wordsOf(header.who) !== wordsOf(paper.member) ? header.who : null),
    stampedAt,
    flags: [...(header ? [] : ['no-header' as const]), ...(ended ? [] : ['no-end' as const])],
    doubts: [
      ...(header
        ? checkMark(header.mark, paper)
        : [
            `It has no header in the name of ${paper.member}, so it will be recorded as unverified.`,
          ]),
      ...(ended
        ? []
        : [
            `It lacks "${END_OF_BALLOT}", so it may be cut short, and will be recorded as unverified.`,
          ]),
      ...(other
        ? [`It also holds a ballot in the name of ${other}, which is not counted as anyone’s vote.`]
        : []),
      ...choices.flatMap((choice, at) =>
        choice.length > 0 ? [] : `It gives no single, plain choice on item ${at + 1}.`,
      ),
    ],
  };
}

/** Whether the relayer entered something other than what the text plainly says. */
export const differsFromText = ({ choices }: ReadBallot, entered: Position[][]) =>
  choices.some(
    (read, at) => read.length > 0 && read.toSorted().join() !== entered[at]?.toSorted().join(),
  );
