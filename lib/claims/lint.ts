// Finds words that claim more than anything below R4 has earned. It flags, and alters nothing.
import type { Span } from '@/lib/spans';

const STRONG =
  /^(?:confirm(?:s|ed)|prov(?:es|ed|en)|proofs?|discover(?:s|ed|y|ies)|conclusively|definitively|irrefutabl[ey]|undeniabl[ey])$/;
/** Alone these are mostly orders, as in "confirm the address". After a subject they assert. */
const BARE = /^(?:confirm|prove)$/;
const ASSERTS = /^(?:we|i|they|these|results|data|tests|figures|findings|analyses|trials)$/;

const NEGATES = /^(?:not|no|never|neither|nor|none|zero|nothing|nobody|without|cannot|.+n['’]t)$/;
/** What follows these is a condition or a duty, and not yet a claim. */
const SUPPOSES = /^(?:if|unless|until|whether|before|must|shall|should|be|awaiting|lacks?|than)$/;
/** "Not only" and "no doubt" deny nothing. */
const UNDOES = /^(?:only|just|merely|doubt|question)$/;
const ENDS_LIST = /^(?:and|but|so|because|while|although|however)$/;
const NEW_CLAUSE = /^(?:which|we|[,—–()])$/;
const SENTENCE_END = /^[.;:!?|\n]/;
/** How many words a negation reaches. */
const REACH = 6;

/** Terms of art, which claim nothing. */
const ORDINARY =
  /\b(?:(?:burden|standard) of proof|proofs? of (?:concept|work|stake|inclusion|consistency|identity|log)|(?:inclusion|consistency|merkle|service) (?:proofs?|discovery)|confirmed (?:system )?behaviou?r|proves itself)\b/gi;

const CLOSERS: Record<string, string> = {
  '"': '"',
  '“': '”',
  '„': '“',
  '«': '»',
  '‘': '’',
  "'": "'",
};

/** Finds the next match at or after a place. Places only advance, so no stretch is searched twice. */
function seeker(text: string, pattern: RegExp) {
  let found = -1;
  return (from: number) => {
    if (found < from) {
      pattern.lastIndex = from;
      found = pattern.exec(text)?.index ?? Infinity;
    }
    return found;
  };
}

/** A quotation or a span of code ends within its paragraph, or else it is none. */
function quotationEnds(text: string) {
  const paragraphEnd = seeker(text, /\n[ \t]{0,40}\r?\n/g);
  const closers = new Map<string, (from: number) => number>();
  return (opener: string, from: number): number | null => {
    const closer = CLOSERS[opener] ?? opener;
    // An apostrophe inside a word closes nothing.
    const pattern = opener.startsWith('`') ? `(?<!\`)${closer}(?!\`)` : `${closer}(?!\\p{L})`;
    const next = closers.get(opener) ?? seeker(text, new RegExp(pattern, 'gu'));
    closers.set(opener, next);
    const end = next(from);
    return end < paragraphEnd(from) ? end + closer.length : null;
  };
}

/** Blanks fenced code and block quotations, keeping every offset. */
function withoutBlocks(text: string): string {
  let fence: string | null = null;
  return text.replace(/.+/g, (line) => {
    const [, mark] = /^[ \t]{0,12}(`{3,}|~{3,})(?!`|.{0,200}`)/.exec(line) ?? [];
    const hidden = fence !== null || mark !== undefined || /^[ \t]{0,12}>/.test(line);
    if (fence === null) fence = mark ?? null;
    else if (mark?.startsWith(fence) && line.trim() === mark) fence = null;
    return hidden ? ' '.repeat(line.length) : line;
  });
}

/** The words and stops of a text that are its own: not quoted, not code and not an address. */
function* ownTokens(source: string): Generator<Span & { word: string }> {
  const text = withoutBlocks(source)
    .replace(ORDINARY, (term) => 'x'.repeat(term.length))
    // Two hyphens are a dash, and join no words.
    .replace(/(?<=\p{L})--(?=\p{L})/gu, '— ');
  const endOf = quotationEnds(text);
  const token =
    /(?<opens>`{1,3}|(?<![\p{L}\p{N}])["“„«‘'](?=\S)|«)|https?:\/\/\S*[^\s.,;:!?)]|[\p{L}\p{N}][\p{L}\p{N}'’-]*|[.:](?!\d)|[,;!?|—–()]|\n(?=[ \t]{0,12}(?:[\r\n#*-]|\d{1,3}[.)] ))/gu;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [start, end] = [match.index, token.lastIndex];
    if (match.groups?.opens) token.lastIndex = endOf(match[0], end) ?? end;
    else yield { start, end, word: match[0].toLowerCase() };
  }
}

/** Where a text makes a strong claim in its own voice. Its time is linear in the text's length. */
export function overclaims(text: string): Span[] {
  const found: Span[] = [];
  /** Held until the sentence ends, since a question claims nothing. */
  let held: Span[] = [];
  let [reach, negated, previous, justHeld] = [0, false, '', false];
  for (const { word, ...span } of ownTokens(text)) {
    // "It proves nothing."
    if (justHeld && /^(?:nothing|no|none|neither|little)$/.test(word)) held.pop();
    const isStrong = STRONG.test(word) || (BARE.test(word) && ASSERTS.test(previous));
    justHeld = isStrong && reach === 0;
    if (justHeld) held.push(span);

    if (SENTENCE_END.test(word)) {
      if (word !== '?') for (const one of held) found.push(one);
      [held, reach, negated] = [[], 0, false];
    } else if (NEGATES.test(word) || SUPPOSES.test(word)) [reach, negated] = [REACH, true];
    else if (UNDOES.test(word) && NEGATES.test(previous)) [reach, negated] = [0, false];
    // "Not a test, a trial or proof": the list carries its negation past the commas.
    else if (word === 'or' && negated) reach = REACH;
    else if (word === 'we' && SUPPOSES.test(previous)) reach -= 1;
    else if (ENDS_LIST.test(word)) [reach, negated] = [0, false];
    else reach = NEW_CLAUSE.test(word) ? 0 : Math.max(reach - 1, 0);
    previous = word;
  }
  return found.concat(held);
}

export interface Flag {
  /** The part of the item in which it stands. */
  label: string;
  before: string;
  word: string;
  after: string;
}

export interface Flags {
  items: Flag[];
  /** How many more there are than those given. */
  more: number;
}

const MOST_FLAGS = 20;
const CONTEXT = 60;

export function flagsIn(passages: { label: string; text: string }[]): Flags {
  const all = passages.flatMap((passage) =>
    overclaims(passage.text).map((at) => ({ passage, at })),
  );
  const tidy = (words: string) => words.replace(/\s+/g, ' ');
  const items = all.slice(0, MOST_FLAGS).map(({ passage: { label, text }, at: { start, end } }) => {
    const before = tidy(text.slice(Math.max(start - CONTEXT, 0), start));
    const after = tidy(text.slice(end, end + CONTEXT));
    return {
      label,
      before: start > CONTEXT ? before.replace(/^\S*/, '…') : before,
      word: text.slice(start, end),
      after: end + CONTEXT < text.length ? after.replace(/\S*$/, '…') : after,
    };
  });
  return { items, more: all.length - items.length };
}

export const FLAGS_MEAN =
  'Such words are kept for claims at R4, which people outside have confirmed. A flag changes nothing and stops nothing: a word in its ordinary sense may stay.';
