import type { Span } from '@/lib/spans';

export interface Token extends Span {
  term: string;
}

/** Scripts written without spaces between words, and Korean, whose particles attach to them. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const CHARACTER = String.raw`(?=[\p{L}\p{N}])[${UNSPACED}]\p{M}*`;
const PIECE = new RegExp(
  String.raw`(${CHARACTER})|(?:(?![${UNSPACED}])[\p{L}\p{N}]\p{M}*){1,64}`,
  'gu',
);

/** Accents of Latin, Greek and Cyrillic, and the optional vowels of Hebrew and Arabic. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/gu;
const PLAIN: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
  ς: 'σ',
};

const NOT_ASCII = /[^\0-\x7f]/;

export const fold = (word: string) =>
  !NOT_ASCII.test(word)
    ? word.toLowerCase()
    : word
        .normalize('NFKD')
        .toLowerCase()
        .replace(OPTIONAL_MARKS, '')
        .replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter] ?? letter)
        .normalize('NFC');

/**
 * The words of a text. In an unspaced script they are its characters and each pair of them: a
 * dictionary would cut a query and a sentence in different places, and miss 議会 in 評議会.
 */
export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  let before: Token | undefined;
  for (const { 0: piece, 1: character, index: start } of text.matchAll(PIECE)) {
    const token = { term: fold(piece), start, end: start + piece.length };
    if (character && before?.end === start) {
      tokens.push({ term: before.term + token.term, start: before.start, end: token.end });
    }
    tokens.push(token);
    before = character ? token : undefined;
  }
  return tokens;
}

/** The terms of `tokenise`, which for plain English are found several times as quickly. */
export const termsOf = (text: string): string[] =>
  /[^\0-\x7f§·–—‘’“”]/.test(text)
    ? tokenise(text).map(({ term }) => term)
    : (text.toLowerCase().match(/[a-z\d]{1,64}/g) ?? []);

/** The terms that a text must hold to match a query: a pair stands for both of its characters. */
export function queryTerms(query: string): string[] {
  const tokens = tokenise(query);
  const covers = (token: Token, other?: Token) =>
    other !== undefined && other.start <= token.start && other.end >= token.end;
  const kept = tokens.filter(
    (token, at) => !covers(token, tokens[at - 1]) && !covers(token, tokens[at + 1]),
  );
  return [...new Set(kept.map(({ term }) => term))];
}
