/** What a numbered thing is called. Every spelling of one kind has the same `word`. */
const SPELLINGS = {
  article: 'articles?|arts?\\.|artikel|artículos?|artigos?|articol[oi]|статья',
  section: 'sections?|secs?\\.|§§?',
  clause: 'clauses?|paragraphs?|paras?\\.|subsections?|absatz|abs\\.',
  part: 'parts?|teil',
  chapter: 'chapters?|kapitel|chapitres?|capítulos?',
  title: 'titles?',
  schedule: 'schedules?',
  appendix: 'appendix|appendices',
  annex: 'annex(?:es)?',
  amendment: 'amendments?',
  rule: 'rules?',
  bylaw: 'by-?laws?',
  motion: 'motions?',
  decision: 'decisions?',
  proposal: 'proposals?',
  resolution: 'resolutions?',
};

export type Word = keyof typeof SPELLINGS;

const MATCHERS = Object.entries(SPELLINGS).map(
  ([word, spellings]) => [word as Word, new RegExp(`^(?:${spellings})$`, 'iu')] as const,
);
export const wordOf = (spelling: string) => MATCHERS.find(([, is]) => is.test(spelling))?.[0];

export const isMotionWord = (word?: Word) =>
  word === 'motion' || word === 'decision' || word === 'proposal' || word === 'resolution';
/** Divisions that may be lettered, so that "Part C" is not the hundredth. */
export const isLettered = (word?: Word) =>
  word === 'part' || word === 'schedule' || word === 'appendix' || word === 'annex';

export const WORD = Object.values(SPELLINGS).join('|');
/** 16, 3.1, 4a, A-2, IX or B. Used without regard to case; `numberKey` has the last word. */
export const NUMBER = String.raw`(?:\d{4}[-/]\d{1,4}|\d{1,4}(?:\.\d{1,3}){0,5}[a-z]?|[a-z]{1,2}-\d{1,4}|[ivxlc]{1,8}|[a-z])(?![\p{L}\p{N}])`;

const ROMAN: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100 };

/** One key for each way of writing a number, so that "Article IX" finds Article 9. */
export function numberKey(word: Word | undefined, printed: string): string | undefined {
  if (/\d/.test(printed)) return printed.toLowerCase().replace(/(?<!\d)0+(?=\d)/g, '');
  if (printed !== printed.toUpperCase() || isMotionWord(word)) return undefined;
  if (isLettered(word) || !/^[IVXL][IVXLC]*$/.test(printed)) return printed.toLowerCase();
  const values = Array.from(printed, (letter) => ROMAN[letter] ?? 0);
  return String(values.reduce((sum, v, at) => sum + (v < (values[at + 1] ?? 0) ? -v : v), 0));
}

/** How a clause numbers itself: "Article 16.", "§ 2", "3.1", "(a)". */
export interface Designation {
  /** Absent where the number stands alone. */
  word?: Word;
  number: string;
  /** As it is cited: "Article IX", "(a)", "5". */
  printed: string;
  /** How much of the line it takes, with its full stop. */
  length: number;
}

const NAMED = new RegExp(
  String.raw`^(\p{L}+ (?=decision))?(${WORD})\s*(?:no\. ?|#)?(?<!\p{L})(${NUMBER})([.:])?`,
  'iu',
);

/** Reads "Article 16." or "Architect decision A-2" from the start of a line. */
export function readNamed(line: string): Designation | undefined {
  const [whole, qualifier, spelling = '', printed = '', stop = ''] = NAMED.exec(line) ?? [];
  const word = wordOf(spelling);
  const number = word && numberKey(word, printed);
  if (!whole || !number || isPlural(spelling)) return undefined;
  // "Review decision 4" speaks of a decision; "Code decision C-2" names one in a series of its own.
  if (qualifier && !/^\p{L}+-/u.test(printed)) return undefined;
  return {
    word,
    number,
    printed: whole.slice(0, whole.length - stop.length),
    length: whole.length,
  };
}

export const isPlural = (spelling: string) => /^(?!abs\.).*(?:s\.?|§§)$/i.test(spelling);

const BRACKETED = /^\(?(\d{1,3}[a-z]?|[a-zA-Z]|[ivx]{2,6})\)(?=\s)/;
const DOTTED = /^(\d{1,3}(?:\.\d{1,3}){1,5})(?:\.(?=\s)|(?=\s+[^\p{Ll}\d\s%=×+–-]))/u;
const STOPPED = /^(\d{1,3}|[a-z])\.(?=\s)/;

/** Reads "(a)", "b)", "c.", "(1)" or "3.1" from the start of a paragraph. */
export function readMarker(line: string): Designation | undefined {
  const [whole, number] = BRACKETED.exec(line) ?? DOTTED.exec(line) ?? STOPPED.exec(line) ?? [];
  if (!whole || !number) return undefined;
  const printed = whole.endsWith(')') || /^[a-z]/.test(number) ? `(${number})` : number;
  return { number: number.toLowerCase(), printed, length: whole.length };
}

const HEADING_NUMBER = /^(?:(\d{1,3}(?:\.\d{1,3}){1,5})\.?|(\d{1,3}|[IVX]{1,6}|[A-Z])[.)])(?=\s|$)/;
const HAN_ARTICLE = /^第\s?([\d０-９]{1,4}|[一二三四五六七八九十百]{1,6})\s?[条條]/;

/** Reads a heading's designation, which may be a number alone. */
export function readHeading(line: string): Designation | undefined {
  const [han, digits] = HAN_ARTICLE.exec(line) ?? [];
  if (han && digits) {
    return { word: 'article', number: hanNumber(digits), printed: han, length: han.length };
  }
  const [whole, dotted, simple] = HEADING_NUMBER.exec(line) ?? [];
  const printed = dotted ?? simple;
  const number = printed && numberKey(undefined, printed);
  return whole && number ? { number, printed, length: whole.length } : readNamed(line);
}

function hanNumber(digits: string): string {
  if (/\p{Nd}/u.test(digits)) return digits.normalize('NFKC');
  let [total, unit] = [0, 0];
  for (const digit of digits) {
    const scale = { 十: 10, 百: 100 }[digit];
    if (scale) [total, unit] = [total + (unit || 1) * scale, 0];
    else unit = '一二三四五六七八九'.indexOf(digit) + 1;
  }
  return String(total + unit);
}
