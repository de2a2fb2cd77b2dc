// Rules out the texts in which `sameTextFinder` would not find a phrase, without reading them again.
// Each letter is kept as one byte, whose top bit says that a word begins there.
import { type Folded, lettersIn, readingsOf } from './fold';

const BEGINS = 0x80;
/** Of a longer phrase only the beginning is looked for. */
const MOST_SOUGHT = 32;
const [SHORTEST_PIECE, LONGEST_PIECE] = [1024, 8192];
const PHRASES_AT_ONCE = 200;

/** ASCII's letters and digits are themselves. All others share the codes that those leave free. */
const FREE = Array.from({ length: BEGINS }, (_, code) => code).filter(
  (code) => !/[a-z\d]/.test(String.fromCharCode(code)),
);
const byteOf = (letter: number) => (letter < BEGINS ? letter : (FREE[letter % FREE.length] ?? 0));

/**
 * Cuts where the letters themselves say, so that what editions have in common is cut alike and kept
 * once. Each piece runs on into the next by as much as is ever looked for.
 */
function piecesOf({ letters, breaks }: Folded): string[] {
  const bytes = new Uint8Array(letters.length + 1).fill(BEGINS, -1);
  const cuts = [0];
  for (let at = 0, last = 0, hash = 0; at < letters.length; at++) {
    const byte = (bytes[at] = byteOf(letters[at] ?? 0) | (breaks[at] ? BEGINS : 0));
    hash = ((hash << 1) + Math.imul(byte, 0x9e3779b1)) | 0;
    if (at - last >= (hash >>> 22 === 0 ? SHORTEST_PIECE : LONGEST_PIECE)) cuts.push((last = at));
  }
  return cuts.map((from, at) => {
    const piece = bytes.subarray(from, (cuts[at + 1] ?? bytes.length) + MOST_SOUGHT + 1);
    return Reflect.apply(String.fromCharCode, null, piece) as string;
  });
}

const hasLetters = ({ letters }: Folded) => letters.length > 0;

const escaped = (byte: number) => `\\x${byte.toString(16).padStart(2, '0')}`;

/** The letters as whole words, wherever else words begin among them. */
function patternOf(letters: Uint16Array): string {
  const [first = 0, ...rest] = Array.from(letters.subarray(0, MOST_SOUGHT), byteOf);
  const inner = rest.map((byte) => `[${escaped(byte)}${escaped(byte | BEGINS)}]`).join('');
  return escaped(first | BEGINS) + inner + (letters.length > MOST_SOUGHT ? '' : '[\\x80-\\xff]');
}

export class Sieve<Text extends object> {
  /** Most pieces are the whole of one short text. */
  private readonly holders = new Map<string, Text | Text[]>();

  add(text: Text, words: string): void {
    for (const piece of new Set(readingsOf(words).filter(hasLetters).flatMap(piecesOf))) {
      const known = this.holders.get(piece);
      if (Array.isArray(known)) known.push(text);
      else this.holders.set(piece, known ? [known, text] : text);
    }
  }

  /** Forgets texts, and every piece that no other holds. */
  remove(goes: (text: Text) => boolean): void {
    for (const [piece, known] of this.holders) {
      if (!(Array.isArray(known) ? known.some(goes) : goes(known))) continue;
      const left = Array.isArray(known) ? known.filter((text) => !goes(text)) : [];
      if (left.length > 0) this.holders.set(piece, left);
      else this.holders.delete(piece);
    }
  }

  /** Every text in which one of the phrases stands, and seldom another. */
  mayHold(phrases: string[]): Text[] {
    const patterns = [...new Set(phrases.flatMap(lettersIn).map(patternOf))];
    const found = new Set<Text>();
    while (patterns.length > 0) {
      const sought = new RegExp(patterns.splice(0, PHRASES_AT_ONCE).join('|'));
      this.holders.forEach((known, piece) => {
        if (!sought.test(piece)) return;
        if (Array.isArray(known)) for (const text of known) found.add(text);
        else found.add(known);
      });
    }
    return [...found];
  }
}
