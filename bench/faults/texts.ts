// Documents as large as is allowed, each hard in another way.
import { MAX_DOCUMENT_BYTES } from '@/lib/document/limits';
import type { Writer } from '../large/words';

/** Leaves room for the marks of redactions, which are longer than their words. */
const ROOM = MAX_DOCUMENT_BYTES - 64 * 1024;

function filled(head: string, piece: (number: number) => string, most = Infinity): string {
  let text = `# A handbook\n\n${head}`;
  for (let number = 1, bytes = Buffer.byteLength(text); number <= most; number++) {
    const next = piece(number);
    if ((bytes += Buffer.byteLength(next)) > ROOM) break;
    text += next;
  }
  return text;
}

export interface Shape {
  name: string;
  /** Each call gives a text that is unrelated to the one before, if the shape has words to vary. */
  write(writer: Writer): string;
  /** Words that are redacted from it. */
  hidden?: string[];
}

const hidden = Array.from({ length: 200 }, (_, at) => `Witness ${at} of Millbrook`);
const repeated = (name: string, piece: string): Shape => ({
  name,
  write: (writer) => filled(`${writer.words(3)}\n\n`, () => piece),
});
const short = (name: string, most: number): Shape => ({
  name,
  write: (w) =>
    filled('', (n) => (n % 20 === 1 ? `\n## Article ${n}\n\n` : `1. ${w.words(4)}\n`), most),
});

export const SHAPES: Shape[] = [
  { name: 'ordinary', write: (w) => filled('', (n) => w.article(n)) },
  repeated('stars', '*a_ '),
  short('many clauses', 20_000),
  short('tiny clauses', Infinity),
  {
    name: 'identical clauses',
    write(w) {
      const words = w.words(12);
      return filled('', () => `## Article 1\n\n${words}\n\n`, 20_000);
    },
  },
  {
    name: 'rewritten clauses',
    write: (w) => filled('', (n) => `## Article ${n}. On ${n} things\n\n${w.words(190)}\n\n`),
  },
  {
    name: 'one word over and over',
    write: (w) => filled('', () => `${'a '.repeat(4000)}${w.words(1)}\n`),
  },
  { name: 'one paragraph', write: (w) => filled('', () => `${w.sentences(1)} `) },
  { name: 'paragraphs', write: (w) => filled('', () => `${w.words(6)}\n\n`) },
  {
    name: 'a table',
    write: (w) => filled('|a|b|c|\n|-|-|-|\n', (n) => `|${n}|${w.words(20)}|${w.words(20)}|\n`),
  },
  {
    name: 'citations',
    write: (w) =>
      filled('', (n) => {
        const cite = () => `Article ${1 + w.below(n)} and [${w.words(2)}](#article-${n}), `;
        return `## Article ${n}\n\n${Array.from({ length: 12 }, cite).join('')}${w.words(60)}\n\n`;
      }),
  },
  {
    name: 'redactions',
    write: (w) => filled('', (n) => `${w.article(n)}So says ${hidden[n % 200]}.\n\n`),
    hidden,
  },
  {
    name: 'nested lists',
    write: (w) => filled('', (n) => `${'  '.repeat(n % 14)}- ${w.words(30)}\n`),
  },
  repeated('nested too deep', `${'>'.repeat(5000)} word\n\n`),
  repeated('deep quotes', `${'> '.repeat(30)}a\n\n`),
  repeated('brackets', 'ab] '),
];
