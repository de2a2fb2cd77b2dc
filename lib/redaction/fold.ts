// A text reduced to its lower-case letters and digits, so that every way of writing a word is one.
import { decodeString } from 'micromark-util-decode-string';
import { MARK_PATTERN } from './marks';
import { UNSPACED } from './tokens';

export interface Folded {
  /** UTF-16 units. */
  letters: Uint16Array;
  /** Where in the text each came from. */
  starts: Int32Array;
  ends: Int32Array;
  /** 1 where a word begins, and after the last letter. */
  breaks: Uint8Array;
}

const ENCODED = String.raw`(&#?\w{1,32};)|(%[0-7][\dA-Fa-f]|%[C-Fc-f][\dA-Fa-f](?:%[89ABab][\dA-Fa-f]){1,3})`;
const MARKUP = String.raw`\]\([^()\s]{0,2000}\)|<\/?[A-Za-z][^<>]{0,500}>`;
const HAS_MARKUP = new RegExp(MARKUP, 'u');
const skipping = (skipped: string) => new RegExp(`(${skipped}|\\s)|${ENCODED}|.`, 'uy');
const [WITH_MARKUP, ACROSS_MARKUP] = [
  skipping(MARK_PATTERN),
  skipping(`${MARK_PATTERN}|${MARKUP}`),
];

const STANDS_ALONE = new RegExp(`[${UNSPACED}]`, 'u');
const WITHIN_A_WORD = /^[\p{M}\p{Cf}]+$/u;
/** What follows the comma in 1,500 or the point in 2.5. */
const WITHIN_A_NUMBER = /(?<=\d[.,])\d{1,3}(?!\d)/y;

const unescaped = (percent: string) => new URLSearchParams(`v=${percent}`).get('v') ?? '';

const lettersOf = (text: string) =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Stands for a character that may begin a mark, markup or an escape, or that is not ASCII. */
const SPECIAL = 1;
/** Most of most texts is ASCII, which this folds without a regular expression. Signs are 0. */
const ASCII = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return '[]<&%'.includes(character) ? SPECIAL : lettersOf(character).charCodeAt(0);
});

function withRoom(room: number, earlier?: Folded): Folded {
  const folded = {
    letters: new Uint16Array(room),
    starts: new Int32Array(room),
    ends: new Int32Array(room),
    breaks: new Uint8Array(room + 1),
  };
  for (const part of earlier ? (['letters', 'starts', 'ends', 'breaks'] as const) : [])
    folded[part].set(earlier?.[part] ?? []);
  return folded;
}

function goesOnNumber(text: string, at: number): boolean {
  WITHIN_A_NUMBER.lastIndex = at;
  return WITHIN_A_NUMBER.test(text);
}

function fold(text: string, units: RegExp): Folded {
  let { letters, starts, ends, breaks } = withRoom(text.length);
  const known = new Map<string, { found: string; alone: boolean; within: boolean }>();
  let count = 0;
  /** Where the word that is being read has come to. */
  let reached = -1;
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    const letter = code < 128 ? (ASCII[code] ?? 0) : SPECIAL;
    if (letter !== SPECIAL) {
      if (letter !== 0) {
        const isDigit = letter <= 0x39;
        if (at !== reached && !(isDigit && at === reached + 1 && goesOnNumber(text, at)))
          breaks[count] = 1;
        letters[count] = letter;
        starts[count] = at;
        ends[count++] = reached = at + 1;
      }
      at++;
      continue;
    }

    units.lastIndex = at;
    const [unit = ' ', skipped, entity, percent] = units.exec(text) ?? [];
    const start = at;
    at += unit.length;
    if (skipped) continue;
    let meaning = known.get(unit);
    if (!meaning) {
      const decoded = entity ? decodeString(unit) : percent ? unescaped(unit) : unit;
      const [alone, within] = [STANDS_ALONE.test(decoded), WITHIN_A_WORD.test(decoded)];
      known.set(unit, (meaning = { found: lettersOf(decoded), alone, within }));
    }
    const { found, alone, within } = meaning;
    if (found === '') {
      if (start === reached && within) reached = ends[count - 1] = at;
      continue;
    }
    // One character can stand for several letters.
    const needed = count + found.length + text.length - at;
    if (needed > letters.length)
      ({ letters, starts, ends, breaks } = withRoom(needed * 2, { letters, starts, ends, breaks }));
    if (alone || start !== reached) breaks[count] = 1;
    for (let place = 0; place < found.length; place++) {
      letters[count] = found.charCodeAt(place);
      starts[count] = start;
      ends[count++] = at;
    }
    reached = alone ? -1 : at;
  }
  breaks[count] = 1;
  return { letters: letters.subarray(0, count), starts, ends, breaks };
}

/** Read once with tags and link targets, to find words in them, and once without, to see across. */
export const readingsOf = (text: string): Folded[] =>
  (HAS_MARKUP.test(text) ? [WITH_MARKUP, ACROSS_MARKUP] : [WITH_MARKUP]).map((units) =>
    fold(text, units),
  );

/** The letters that are looked for to find a phrase. */
export const lettersIn = (phrase: string): Uint16Array[] =>
  readingsOf(phrase).flatMap(({ letters }) => (letters.length > 0 ? [letters] : []));
