import { foundingDocuments } from '@/content/example/documents';

const SYLLABLES = 'ba del fi gor hu jan ke lom mi nar po qui ras su tel vo wen xa yor zi'.split(
  ' ',
);
const VOCABULARY = 20_000;

function invented(rank: number): string {
  return [...rank.toString(SYLLABLES.length)]
    .map((digit) => SYLLABLES[parseInt(digit, SYLLABLES.length)])
    .join('');
}

/** The example's own words, the commonest first, and then a long tail of invented ones. */
function vocabulary(): string[] {
  const counts = new Map<string, number>();
  for (const { source } of foundingDocuments())
    for (const [word] of source.matchAll(/\b[a-z]+\b/g))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  const real = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
  return Array.from({ length: VOCABULARY }, (_, rank) => real[rank] ?? invented(rank));
}

/** Seeded prose whose words are as unevenly common as a language's, which is what tries a search. */
export class Writer {
  private readonly known = vocabulary();
  private state = 1;

  /** A whole number below `bound`. */
  below(bound: number): number {
    this.state = (this.state * 48_271) % 0x7fffffff;
    return this.state % bound;
  }

  words(count: number): string {
    const rank = () => Math.floor(VOCABULARY ** (this.below(1e6) / 1e6)) - 1;
    return Array.from({ length: count }, () => this.known[rank()]).join(' ');
  }

  sentences(count: number): string {
    return Array.from({ length: count }, () => `The ${this.words(8 + this.below(14))}.`).join(' ');
  }

  /** About 1.3 KB, in five numbered sections, one of which cites an earlier article. */
  article(number: number, heading = `## Article ${number}.`): string {
    const cited = `See Article ${1 + this.below(number)} §${1 + this.below(3)}.`;
    const sections = [1, 2, 3, 4, 5].map(
      (at) => `${at}. **The ${this.words(2)}.** ${this.sentences(2)} ${at === 3 ? cited : ''}`,
    );
    return `${heading} The ${this.words(3)}\n\n${sections.map((one) => one.trimEnd()).join('\n')}\n\n`;
  }

  document(title: string, bytes: number): string {
    let text = `# ${title}\n\n`;
    for (let number = 1; text.length < bytes; number++) text += this.article(number);
    return text;
  }
}
