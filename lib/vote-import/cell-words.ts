// What a cell says. Anything that could be taken two ways is not certain, and is put to the user.
import { readPosition, type PlainPosition } from '@/lib/votes/position';
import { fold } from './fold';
import type { Outcome } from './preview';

export interface Reading {
  /** The first position that the cell names. */
  position: PlainPosition;
  certain: boolean;
  /** It would mean something else in a column that holds no votes: 1, N, NA, yes. */
  weak: boolean;
  /** Plain, but perhaps about something else: "approves the amendments". */
  aside?: boolean;
}

const byWords = (table: Partial<Record<PlainPosition, string>>) =>
  new Map(
    Object.entries(table).flatMap(([position, all]) =>
      all.split('|').map((words) => [words, position as PlainPosition]),
    ),
  );

/** These name a position only as the whole of a cell. */
const WEAK = byWords({
  approve: '1|y|yes|true',
  reject: '0|n|no|false',
  missing: 'na|n/a|#n/a|nan|null|nv|dnv|-|--',
});

const WHOLE = byWords({
  approve: 'for|in favour|in favor|support|agree|accept|accepted|approval|ay',
  revise: 'amended|revision',
  reject: 'against|oppose|opposed|disagree',
  abstain: 'abstaining',
  recused: 'recusal',
  absent: 'excused|not present',
  missing: 'missing|not voting|not voted|not yet voted|did not vote|no vote recorded|no ballot',
});

/** What a member was to the motion, which may stand before their vote. */
const ROLE = /^(author|drafter|drafted|proposer|proposed|mover|moved|seconder|seconded|steward)$/;

const DOUBT =
  /\?|n't\b|\b(not|never|unless|if|except|only|but|pending|maybe|probably|presumably|assumed|would|will|then|later|withdr[ae]wn?|changed|retracted|against|oppos\w{1,4}|absent)\b/;

/** A vote or a decision that was given by halves, put off, or undone. */
const UNSETTLED =
  /\b(in part|in principle|partly|partial(ly)?|provisional(ly)?|deferred|postponed|suspended|rescinded|revoked|reversed|overturned|overridden|overruled|cancell?ed|struck|void(ed)?|invalid|spoil(t|ed)|disallowed|paired)\b/;

const inDoubt = (words: string) => DOUBT.test(words) || UNSETTLED.test(words);

const phrasesOf = (words: string) =>
  words
    .split(/[,;:().!?]| - | and /)
    .map((phrase) => phrase.trim())
    .filter(Boolean);

/** The position that a phrase opens with, and the words after it. */
function opening(phrase: string): { position: PlainPosition; rest: string } | null {
  const words = phrase.split(' ', 4);
  for (let length = Math.min(3, words.length); length > 0; length--) {
    const first = words.slice(0, length).join(' ');
    const position = readPosition(first);
    if (position) return { position, rest: phrase.slice(first.length + 1) };
  }
  return null;
}

function readSentence(words: string): Reading | null {
  const phrases = phrasesOf(words).filter((phrase) => !ROLE.test(phrase));
  const [first = '', ...others] = phrases;
  const whole = WHOLE.get(first);
  const opened = whole ? { position: whole, rest: '' } : opening(first);
  if (!opened) return null;
  const { position, rest } = opened;
  const after = [rest, ...others].join(' ');
  const conflict = after
    .split(/\P{L}+/u)
    .some((word) => (readPosition(word) ?? position) !== position);
  // "Approves the amendments" is a vote on something, but perhaps not on this item.
  const onThisItem = rest === '' || rest.startsWith('with ');
  // "No. 2" may well be the second option.
  const twoWays = words.includes('?') || /^no[.:] ?\d/.test(words);
  const plain = !conflict && !inDoubt(after) && !twoWays;
  const certain = plain && onThisItem;
  return { position, certain, weak: !certain, aside: plain && !onThisItem };
}

export const isNumber = (cell: string) =>
  /^[-+]?\d{1,20}([.,]\d{1,20})?(e[-+]?\d{1,3})?$/i.test(cell);

/** Null where the words name no position at all. */
export function readCell(cell: string): Reading | null {
  // Spreadsheets and data frames write 1 as 1.0, 1,00 or 1.00E+00.
  const words = isNumber(cell) ? String(Number(cell.replace(',', '.'))) : fold(cell);
  const weak = WEAK.get(words);
  return weak ? { position: weak, certain: true, weak: true } : readSentence(words);
}

export const saysUnverified = (words: string) => /\b(unverified|not verified)\b/i.test(words);

/** Null where it is not certain whether, or how, the architect decided. */
export function readDecision(cell: string): Outcome | null {
  const words = fold(cell);
  const phrases = phrasesOf(words).filter((phrase) => !ROLE.test(phrase));
  const says = (verb: RegExp) => phrases.some((phrase) => verb.test(phrase));
  // Verbs alone: "ratification" and "veto" name what may or may not have happened.
  const ratified = says(/^(accept(s|ed)?|approve[sd]?|ratif(y|ies|ied))\b/);
  const declined = says(/^(decline[sd]?|reject(s|ed)?|vetoe[sd]|refuse[sd]?)\b|^veto$/);
  const waiting =
    phrases.length === 0 ||
    readCell(cell)?.position === 'missing' ||
    /^(pending|awaiting)\b/.test(words);
  if (waiting) return ratified || declined ? null : 'undecided';
  if (ratified === declined || inDoubt(words)) return null;
  return ratified ? 'ratified' : 'declined';
}
