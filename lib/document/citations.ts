import type { Span } from '@/lib/spans';
import { isMotionWord, isPlural, NUMBER, numberKey, WORD, type Word, wordOf } from './designation';
import type { Doubt } from './parsed';

/** One step into a clause: "§4", "Part B", "(a)". */
export interface Step {
  word?: Word;
  number: string;
  end: number;
  /** "Item 2" or "(a)" may be words in a sentence; the citation is good without it. */
  optional: boolean;
}

/** Words that name a clause: "Article 16 §4", or the "16" of "Articles 14 and 16". */
export interface Citation extends Span {
  word: Word;
  /** "procedure", in "rule of procedure 4". */
  series?: string;
  number: string;
  /** Where the words end without the steps. */
  headEnd: number;
  steps: Step[];
  doubt?: Doubt;
  /** The whole list that it is one of. */
  list?: Span;
}

const HEAD = new RegExp(
  String.raw`(?<![\p{L}\p{N}-])(${WORD})(?:(?<=rules?)\sof\s(\p{L}{1,30}))?\s{0,3}(?:no\. ?|#)?(?<!\p{L})(${NUMBER})`,
  'giu',
);
const STEP = new RegExp(
  String.raw`(,?)\s{0,3}(§§?|sections?|secs?\.|subsections?|clauses?|paragraphs?|paras?\.|absatz|abs\.|parts?|conditions?|items?|points?|nr\.|satz)\s{0,3}(?<!\p{L})(${NUMBER})`,
  'iuy',
);
const BRACKET = /(\s?)\((\d{1,3}|[a-z]|[ivx]{2,5})\)/iy;
const NEXT = new RegExp(
  String.raw`(?:\s\([^()]{1,30}\))?(,?\s(?:and|or|und|&)\s|\s(?:to|through|bis)\s|,\s|[–-])(${NUMBER})(?![:%]|[.,]\d|\s(?:day|week|month|year|hour|minute|vote|member|percent))`,
  'iuy',
);
const OF = /\sof\s(?:this\s|the\s)?/iy;

function matchAt(pattern: RegExp, text: string, at: number) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Reads the steps after a number. `plural` says that the last of them opens a list. */
function readSteps(text: string, from: number): { steps: Step[]; plural: boolean } {
  const steps: Step[] = [];
  for (let at = from; steps.length < 6; at = steps.at(-1)?.end ?? at) {
    const [bracket, space, inBracket] = matchAt(BRACKET, text, at) ?? [];
    if (bracket && inBracket) {
      if (space && !/^\d/.test(inBracket)) break;
      steps.push({ number: inBracket.toLowerCase(), end: at + bracket.length, optional: true });
      continue;
    }
    const [whole, , spelling = '', printed = ''] = matchAt(STEP, text, at) ?? [];
    const word = wordOf(spelling);
    const number = whole && numberKey(word, printed);
    if (!whole || !number) break;
    // A sentence ("Satz") is never a clause, so it must not be taken for an item of that number.
    const key = /satz/i.test(spelling) && !word ? 'sentence' : number;
    steps.push({ word, number: key, end: at + whole.length, optional: !word });
    if (isPlural(spelling)) return { steps, plural: true };
  }
  return { steps, plural: false };
}

/** Reads one citation and the list that it opens. */
function readGroup(text: string, head: RegExpExecArray): Citation[] {
  const [whole, spelling = '', series, printed = ''] = head;
  const word = wordOf(spelling);
  const number = word && numberKey(word, printed);
  // Without a capital, "the article I wrote" and "part A" are only words.
  if (!word || !number || (!/\d/.test(printed) && /^\p{Ll}/u.test(spelling))) return [];
  if (spelling === 'part') return [];
  const headEnd = head.index + whole.length;
  const { steps, plural } = readSteps(text, headEnd);
  const end = steps.at(-1)?.end ?? headEnd;
  const first = { word, series, number, start: head.index, headEnd, end, steps };
  const group: Citation[] = [first];

  let [at, last, closed] = [end, plural ? steps.at(-1)?.number : number, false];
  while (plural || isPlural(spelling) || /^[IVXL]{2}/.test(printed)) {
    const [next, joint = '', nextPrinted = ''] = matchAt(NEXT, text, at) ?? [];
    const key = next && numberKey(plural ? steps.at(-1)?.word : word, nextPrinted);
    if (!next || !key || /\d/.test(nextPrinted) !== /\d/.test(plural ? (last ?? '') : printed))
      break;
    const end = at + next.length;
    // "Motions 4 and 5, 3–0" ends in a score, not in more motions.
    const [, dashed] = /^[–-](\d+)/.exec(text.slice(end, end + 6)) ?? [];
    if ((closed && joint === ', ') || Number(dashed) <= Number(key)) break;

    const start = end - nextPrinted.length;
    const own = plural ? [] : readSteps(text, end).steps;
    const inner = steps.map((step) => (step === steps.at(-1) ? { ...step, number: key } : step));
    at = own.at(-1)?.end ?? end;
    group.push(
      plural
        ? { ...first, start, end, steps: inner.map((step) => ({ ...step, end, optional: false })) }
        : { ...first, number: key, start, headEnd: end, end: at, steps: own },
    );
    [last, closed] = [key, closed || /and|or|und|&/.test(joint)];
  }
  return group;
}

/** Turns "section 5 of Article 16" round, so that it reads as "Article 16 §5". */
function within(outer: Citation, inner: Citation): Citation {
  const own = { word: inner.word, number: inner.number, end: inner.headEnd, optional: false };
  const above = outer.steps.map((step) => ({ ...step, optional: false }));
  return {
    ...inner,
    word: outer.word,
    number: outer.number,
    steps: [...above, own, ...inner.steps],
  };
}

const FORMER =
  /(?:\b(?:numbered|former|formerly|previously|originally|once|old|then-|ex-|was|were|renumbered from|used to be|(?:known|proposed|drafted|introduced|numbered|formerly|previously|originally) as)|ehemalig\p{L}*|früher\p{L}*)\s?["“‘']?$/iu;
const INSTRUMENT_BEFORE =
  /(?:\b(?:Code|Act|Statutes?|Regulations?|Directive|Treaty|Convention|Law|Licen[cs]e|U\.S\.C\.|C\.F\.R\.|RFC \d+),?|\b\p{Lu}{3,6}(?:['’]s)?)\s$/u;
const INSTRUMENT_AFTER =
  /^\s(?:\p{Lu}\p{L}{0,4}\p{Lu}\b|V v\.|G v\.|(?:des|der|de la|du|del)\s+\p{Lu})/u;
const MONTH = /^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)/;

/** Whether the words around a citation say that it does not mean today's holder of the number. */
function doubtOf(word: Word, before: string, after: string, title: string): Doubt | undefined {
  if (/["“‘'„«]$/.test(before) && /^[.,]?["”’'“»](?!s\b)/.test(after)) return 'quoted';
  if (FORMER.test(before) && !/\bonce $/i.test(before.replace(/was once $/, ''))) return 'former';

  const [, determiner = '', name] =
    /^(?:\set seq\.)?,?\s(?:of|des|der)\s+((?:the|this|these|our|that)\s+)?((?:\p{Lu}[\p{L}.'’-]*\s?)+|\p{L}+)/u.exec(
      after,
    ) ?? [];
  if (name) {
    const named = title.toLowerCase().includes(name.trim().replace(/\.$/, '').toLowerCase());
    if (/^(?:this|these|our)/.test(determiner) || (named && name.length > 3)) return undefined;
    return !isMotionWord(word) || (/^\p{Lu}/u.test(name) && !MONTH.test(name))
      ? 'foreign'
      : undefined;
  }
  if (isMotionWord(word)) return undefined;
  return INSTRUMENT_BEFORE.test(before) || INSTRUMENT_AFTER.test(after) ? 'foreign' : undefined;
}

/** Finds the citations in a paragraph of a document called `title`, in order. */
export function findCitations(text: string, title: string): Citation[] {
  const found: Citation[][] = [];
  for (let at = 0, head; (head = matchAt(HEAD, text, at));) {
    let group = readGroup(text, head);
    at = group.at(-1)?.end ?? head.index + head[0].length;
    const [first] = group;
    if (!first) continue;

    let after = text.slice(at, at + 80);
    const of = /^(?:section|clause|part)$/.test(first.word) && matchAt(OF, text, at)?.[0];
    const outerHead = of && matchAt(new RegExp(HEAD, 'iuy'), text, at + of.length);
    const [outer] = outerHead ? readGroup(text, outerHead) : [];
    if (outer) {
      group = [...group.map((inner) => within(outer, inner)), outer];
      at = outer.end;
      after = text.slice(at, at + 80);
    }
    // "§ 5 Abs. 2 und 3 des Gesetzes": the instrument is named after the whole list.
    after = after.replace(/^(?:(?:,|\s+(?:and|or|und|bis|to))\s+\(?\d+\)?)+/, '');
    const before = text.slice(Math.max(0, first.start - 40), first.start).replace(/\s+/g, ' ');
    const doubt = doubtOf(first.word, before, after.replace(/\s+/g, ' '), title);
    found.push(
      group.map((citation) => ({ ...citation, doubt, list: { start: first.start, end: at } })),
    );
  }
  return found.flat();
}
