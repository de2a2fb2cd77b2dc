import { refuse } from '@/lib/refusal';
import { fold, quoted } from './fold';
import type { Answers, Question } from './preview';

/** More than a person will answer or read; the file needs mending first. */
const MOST_QUESTIONS = 200;
const MOST_WARNINGS = 50;

/** Reads answers as they are typed: `word:paired=absent`. Only a title or a name may hold `=` itself. */
export function readAnswers(mappings: string[]): Answers {
  const lines = mappings.flatMap((mapping) => mapping.split('\n')).filter((line) => line.trim());
  return Object.fromEntries(
    lines.map((line) => {
      const at = /^(title|architect)=/.test(line) ? line.indexOf('=') : line.lastIndexOf('=');
      if (at > 0) return [line.slice(0, at), line.slice(at + 1)];
      const next = 'Write it as QUESTION=ANSWER, such as word:paired=absent.';
      throw refuse('import.answer', `${quoted(line)} is not a mapping.`, next, { status: 422 });
    }),
  );
}

export type Choices<Value extends string> = Partial<Record<Value, string>>;

/** Collects what a reader cannot settle by itself, and hands it the user's answers. */
export class Asking {
  readonly #answers: Map<string, string>;
  readonly #used = new Set<string>();
  readonly #questions = new Map<string, Question>();
  readonly #warnings = new Set<string>();

  constructor(answers: Answers = {}) {
    const given = Object.entries(answers).filter(([, answer]) => answer.trim() !== '');
    this.#answers = new Map(given.map(([id, answer]) => [fold(id), answer.trim()]));
  }

  /** An answer in the user's own words, which nobody need have asked for. */
  told(id: string): string | null {
    const answer = this.#answers.get(id) ?? null;
    if (answer !== null) this.#used.add(id);
    return answer;
  }

  /** The answer, or null while the question is open. `id` is folded already. */
  ask<Value extends string>(id: string, text: string, choices: Choices<Value>): Value | null {
    const asked = this.#questions.get(id);
    if (asked) return asked.answer as Value | null;
    const values = Object.keys(choices) as Value[];
    const given = this.told(id);
    const answer = values.find((value) => fold(value) === fold(given ?? '')) ?? null;
    if (given !== null && answer === null) {
      const reason = `${quoted(given)} is not an answer to ${quoted(id)}.`;
      throw refuse('import.answer', reason, `Give one of: ${values.join(', ')}.`, { status: 422 });
    }
    if (this.#questions.size >= MOST_QUESTIONS) {
      throw refuse(
        'import.unclear',
        `More than ${MOST_QUESTIONS} things in this file cannot be read with certainty. ${text}`,
        'Check that its columns of votes hold votes alone, and move any reasons to a column headed Notes.',
        { status: 422 },
      );
    }
    const options = values.map((value) => ({ value, label: choices[value] ?? value }));
    this.#questions.set(id, { id, text, choices: options, answer });
    return answer;
  }

  warn(warning: string): void {
    this.#warnings.add(warning);
  }

  get questions(): Question[] {
    return [...this.#questions.values()];
  }

  get warnings(): string[] {
    const all = [...this.#warnings];
    const more = all.length - MOST_WARNINGS;
    return more > 0 ? [...all.slice(0, MOST_WARNINGS), `There are ${more} more warnings.`] : all;
  }

  /** Most likely mistyped. */
  get unused(): string[] {
    return [...this.#answers.keys()].filter((id) => !this.#used.has(id));
  }
}
