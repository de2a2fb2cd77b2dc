// What a file was read as. Nothing here is on the record yet.
import { count, defaultQuorum, type Count } from '@/lib/votes/count';
import type { Series } from '@/lib/votes/motion-view';
import type { Position } from '@/lib/votes/position';

export const MAX_TABLE_BYTES = 10 * 1024 * 1024;

export const isMarkdown = (fileName: string) => /\.(md|mdx|markdown)$/i.test(fileName);

export interface Cast {
  /** An option goes by its words. Null until the user has answered `question`. */
  position: Position | null;
  /** The cell, as it was written. */
  words: string;
  notes?: string;
  question?: string;
}

export interface ImportedBallot extends Cast {
  member: string;
  /** The same member's rows above this one, which it replaces. */
  earlier?: Cast[];
}

export const OUTCOMES = ['ratified', 'declined', 'undecided'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The architect's cell. It is never counted. */
export interface ImportedDecision {
  outcome: Outcome | null;
  words: string;
  question?: string;
}

export interface ImportedItem {
  /** Null where the motion has no parts. */
  title: string | null;
  /** One for each member of the roster; a blank cell is `missing`. */
  ballots: ImportedBallot[];
}

export interface MotionName {
  series: Series;
  number: number | null;
  /** "Decision 4", "Code decision C-2". Null where it goes by its title alone. */
  label: string | null;
  title: string;
}

export interface ImportedMotion extends MotionName {
  /** The file gave it no name, so it goes by the file's. */
  untitled: boolean;
  /** "2026-09-26" */
  date: string | null;
  /** The clause of a Markdown file in which its table stands. */
  passage: { anchor: string; title: string } | null;
  items: ImportedItem[];
  decision: ImportedDecision | null;
}

export interface Choice {
  value: string;
  label: string;
}

export interface Question {
  /** What an answer names: `word:paired`, `column:party`, `cell:331:2`. */
  id: string;
  text: string;
  choices: Choice[];
  answer: string | null;
}

export type Answers = Record<string, string>;

export interface Preview {
  motions: ImportedMotion[];
  /** Motions that a Markdown file tells with no table. */
  prose: { title: string; anchor: string }[];
  /** Answered ones too, so that a form can show them again. */
  questions: Question[];
  warnings: string[];
}

export const fullName = ({ label, title }: Pick<MotionName, 'label' | 'title'>) =>
  [label, title].filter(Boolean).join('. ');

/** A cell that is still in question counts for nobody: it is left off the roster. */
export function countImported({ ballots }: ImportedItem): Count {
  const read = ballots.flatMap(({ member, position }, sequence) =>
    position === null ? [] : { member, sequence, positions: [position] },
  );
  const roster = read.map(({ member }) => member);
  return count({ roster, ballots: read, quorum: defaultQuorum(ballots.length) });
}
