import { decodeString } from 'micromark-util-decode-string';
import { mergeSpans, type Span } from '@/lib/spans';
import { MARK_PATTERN } from './marks';
import { UNSPACED } from './tokens';

/** A text reduced to its lower-case letters and digits, with where each came from. */
interface Folded {
  letters: string;
  starts: number[];
  ends: number[];
  /** Offsets in `letters` at which a word begins or ends. */
  breaks: Set<number>;
}

const ENCODED = String.raw`(?<entity>&#?\w{1,32};)|(?<percent>%[0-7][\dA-Fa-f]|%[C-Fc-f][\dA-Fa-f](?:%[89ABab][\dA-Fa-f]){1,3})`;
const MARKUP = String.raw`\]\([^()\s]{0,2000}\)|<\/?[A-Za-z][^<>]{0,500}>`;
const readingSkipping = (skipped: string) => ({
  units: new RegExp(String.raw`(?<skipped>${skipped})|${ENCODED}|(?<plain>[A-Za-z\d]+)|\S`, 'gu'),
  indirect: new RegExp(`(?<skipped>${skipped})|${ENCODED}`, 'gu'),
});
/** Read once with tags and link targets, to find words in them, and once without, to see across. */
const READINGS = [readingSkipping(MARK_PATTERN), readingSkipping(`${MARK_PATTERN}|${MARKUP}`)];
const HAS_MARKUP = new RegExp(MARKUP, 'u');

/** Without markup, the two readings are the same. */
const readingsOf = (text: string) => READINGS.slice(0, HAS_MARKUP.test(text) ? 2 : 1);

const STANDS_ALONE = new RegExp(`[${UNSPACED}]`, 'u');
const WITHIN_A_WORD = /^[\p{M}\p{Cf}]+$/u;

function fold(text: string, units: RegExp): Folded {
  const folded: Folded = { letters: '', starts: [], ends: [], breaks: new Set() };
  const { starts, ends, breaks } = folded;
  let reached = -1;
  for (const { 0: unit, index, groups = {} } of text.matchAll(units)) {
    if (groups.skipped) continue;
    const decoded = groups.entity ? decodeString(unit) : groups.percent ? unescaped(unit) : unit;
    const letters = groups.plain ? unit.toLowerCase() : lettersOf(decoded);
    const continues = index === reached;
    const end = index + unit.length;
    if (letters === '') {
      if (continues && WITHIN_A_WORD.test(decoded)) reached = ends[ends.length - 1] = end;
      continue;
    }
    const inNumber =
      index === reached + 1 &&
      /^\d[.,]\d{1,3}(?!\d)/.test(text.slice(Math.max(0, index - 2), index + 4));
    const alone = !groups.plain && STANDS_ALONE.test(decoded);
    if (alone || !(continues || inNumber)) breaks.add(starts.length);
    for (let at = 0; at < letters.length; at++) {
      starts.push(groups.plain ? index + at : index);
      ends.push(groups.plain ? index + at + 1 : end);
    }
    folded.letters += letters;
    reached = alone ? -1 : end;
  }
  breaks.add(starts.length);
  return folded;
}

const unescaped = (percent: string) => new URLSearchParams(`v=${percent}`).get('v') ?? '';

const lettersOf = (text: string) =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const lettersIn = (phrase: string) =>
  new Set(READINGS.map(({ units }) => fold(phrase, units).letters).filter(Boolean));

/** Which sigma a capital becomes depends on the letters around it. */
const oneSigma = (letters: string) => letters.replaceAll('ς', 'σ');

/**
 * A quick test that fails only for texts in which `sameTextFinder` would find none of the phrases.
 * It looks for their letters, wherever words begin and end, and keeps no places.
 */
export function mayHoldAny(phrases: string[]): (text: string) => boolean {
  const wanted = phrases.flatMap((phrase) => [...lettersIn(phrase)]).map(oneSigma);
  const direct = (unit: string, skipped?: string, entity?: string) =>
    skipped ? '' : entity ? decodeString(unit) : unescaped(unit);
  return (text) =>
    readingsOf(text).some(({ indirect }) => {
      const letters = oneSigma(lettersOf(text.replace(indirect, direct)));
      return wanted.some((one) => letters.includes(one));
    });
}

/** With fewer letters than this, "$5" would be found in every 5, so its signs must be there too. */
const DISTINCTIVE = 5;

/**
 * Prepares `text` for finding a phrase in it as whole words, however it is written there: in any
 * case, with or without accents, wrapped, emphasised, as entities, as a slug or percent-encoded.
 */
export function sameTextFinder(text: string): (phrase: string) => Span[] {
  const readings = readingsOf(text).map(({ units }) => fold(text, units));
  return (phrase) => {
    const signs = phrase.replace(/[*_`~]/g, '').trim();
    const before = /^[\p{Sc}+(#@]{0,2}/u.exec(signs)?.[0] ?? '';
    const after = /(?: ?[\p{Sc}%])?$/u.exec(signs)?.[0] ?? '';
    const found: Span[] = [];
    for (const letters of lettersIn(phrase)) {
      for (const { start, end } of readings.flatMap((reading) => occurrences(reading, letters))) {
        const [leads, trails] = [text.endsWith(before, start), text.startsWith(after, end)];
        if (letters.length < DISTINCTIVE && !(leads && trails)) continue;
        found.push({
          start: leads ? start - before.length : start,
          end: trails ? end + after.length : end,
        });
      }
    }
    return mergeSpans(found);
  };
}

/** By Knuth, Morris and Pratt, so that a text and a phrase that both repeat themselves stay linear. */
function occurrences({ letters, starts, ends, breaks }: Folded, wanted: string): Span[] {
  const borders = new Int32Array(wanted.length + 1);
  function extend(matched: number, letter: number): number {
    while (matched > 0 && wanted.charCodeAt(matched) !== letter) matched = borders[matched] ?? 0;
    return wanted.charCodeAt(matched) === letter ? matched + 1 : 0;
  }
  for (let at = 1; at < wanted.length; at++)
    borders[at + 1] = extend(borders[at] ?? 0, wanted.charCodeAt(at));

  const spans: Span[] = [];
  for (let end = 1, matched = 0; end <= letters.length; end++) {
    matched = extend(matched, letters.charCodeAt(end - 1));
    if (matched < wanted.length) continue;
    const isWhole = breaks.has(end - matched) && breaks.has(end);
    if (isWhole) spans.push({ start: starts[end - matched] ?? 0, end: ends[end - 1] ?? 0 });
    matched = isWhole ? 0 : (borders[matched] ?? 0);
  }
  return spans;
}
