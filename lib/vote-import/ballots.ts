// Turns an item's cells into ballots, and the architect's cell into a decision.
import { groupsBy } from '@/lib/grouped';
import {
  optionPosition,
  POSITION_NAMES,
  type PlainPosition,
  type Position,
} from '@/lib/votes/position';
import type { Asking } from './asking';
import { isNumber, readCell, readDecision } from './cell-words';
import type { Cell } from './cells';
import type { Layout } from './columns';
import { fold, oneLine, quoted, remembering } from './fold';
import type { Cast, ImportedBallot, ImportedDecision, Outcome } from './preview';
import { cellOf } from './table';

const POSITIONS = {
  ...POSITION_NAMES,
  missing: 'missing (no vote)',
  option: 'a named option, in these words',
};

export const DECISIONS: Record<Outcome, string> = {
  ratified: 'It was ratified',
  declined: 'It was declined',
  undecided: 'Neither: keep the words alone',
};

const wordsOf = ({ row, column }: Cell) => cellOf(row, column);
const onWhat = ({ about }: Cell) => (about ? ` on ${quoted(about)}` : '');
const cellId = ({ row, column }: Cell) => `cell:${row.line}:${column + 1}`;

export class BallotReader {
  readonly #fold = remembering(fold);
  readonly #read = remembering(readCell);
  /** 1 and 0 are yes and no only where there are no other numbers: beside -1, 0 may abstain. */
  readonly #coded: boolean;
  readonly #settled = new Map<string, Pick<Cast, 'position' | 'question'>>();

  constructor(
    readonly layout: Layout,
    readonly asking: Asking,
    items: { cells: Cell[] }[],
  ) {
    const isCode = remembering((words) => isNumber(words) && !this.#read(words));
    this.#coded = items.some(({ cells }) => cells.some((cell) => isCode(wordsOf(cell))));
  }

  /** One answer settles a word wherever it stands. A sentence is answered where it stands. */
  #questionOf(cell: Cell): string {
    const folded = this.#fold(wordsOf(cell));
    return folded.length <= 40 && !/[;=]/.test(folded) ? `word:${folded}` : cellId(cell);
  }

  /** What a cell says, if that needs no question and has had no answer. */
  #certain(cell: Cell): PlainPosition | null {
    const words = wordsOf(cell);
    const reading = this.#read(words);
    if (!reading?.certain || (this.#coded && isNumber(words))) return null;
    return this.asking.told(this.#questionOf(cell)) ? null : reading.position;
  }

  #position(cell: Cell): Pick<Cast, 'position' | 'question'> {
    const words = wordsOf(cell);
    if (words === '') return { position: 'missing' };
    const settled = this.#settled.get(words);
    if (settled) return settled;
    const certain = this.#certain(cell);
    if (certain) {
      this.#settled.set(words, { position: certain });
      return { position: certain };
    }
    const id = this.#questionOf(cell);
    const text = `What vote is ${quoted(words)} (${quoted(cell.member)}${onWhat(cell)}, line ${cell.row.line})?`;
    const answer = this.asking.ask<PlainPosition | 'option'>(id, text, POSITIONS);
    const position: Position | null =
      answer === 'option' ? optionPosition(this.#fold(words)) : answer;
    if (id !== cellId(cell)) this.#settled.set(words, { position, question: id });
    return { position, question: id };
  }

  #notes({ row }: Cell): Pick<Cast, 'notes'> {
    if (this.layout.notes.length === 0 || this.layout.member.length === 0) return {};
    const notes = this.layout.notes.flatMap(({ index, name, heading }) => {
      const note = cellOf(row, index);
      if (note === '') return [];
      return heading === 'notes' || name === '' ? note : `${name}: ${note}`;
    });
    return notes.length > 0 ? { notes: notes.join('\n') } : {};
  }

  #ballot(cell: Cell): ImportedBallot {
    const { position, question } = this.#position(cell);
    const ballot = { member: cell.member, words: wordsOf(cell), position };
    return question || this.layout.notes.length > 0
      ? { ...ballot, question, ...this.#notes(cell) }
      : ballot;
  }

  /** Several rows of one member: the last stands, in the position that they agree on. */
  #standing(cells: [Cell, ...Cell[]]): ImportedBallot {
    const said = cells.filter(wordsOf);
    const last = said.pop() ?? cells[0];
    if (said.length === 0) return this.#ballot(last);
    const lines = cells
      .slice(0, 5)
      .map(({ row }) => row.line)
      .join(', ');
    const earlier = said.map((cell) => this.#ballot(cell));
    // "Aye", then "Aye (withdrawn)", open alike and do not agree.
    const reading = this.#read(wordsOf(last));
    const restated = reading?.aside ? reading.position : this.#certain(last);
    const agreed = earlier.every(
      ({ words, position }) =>
        this.#fold(words) === this.#fold(wordsOf(last)) || (restated && position === restated),
    );
    const ballot = { member: last.member, words: wordsOf(last), earlier, ...this.#notes(last) };
    if (agreed && earlier[0]) {
      this.asking.warn(
        `${quoted(last.member)} has the same vote on lines ${lines}, and is counted once.`,
      );
      return { ...ballot, position: earlier[0].position, question: earlier[0].question };
    }
    const question = cellId(last);
    const all = [...said, last]
      .slice(-5)
      .map((cell) => quoted(wordsOf(cell)))
      .join(', then ');
    const text = `${quoted(last.member)} has more than one vote${onWhat(last)} (lines ${lines}): ${all}. Which position stands?`;
    return {
      ...ballot,
      question,
      position: this.asking.ask<PlainPosition>(question, text, POSITION_NAMES),
    };
  }

  /** Rows that share a name but not a party, a state or a number may be two people. */
  #namesakes(cells: [Cell, ...Cell[]]): [Cell, ...Cell[]][] {
    const [first] = cells;
    const telling = this.layout.ignore.find(({ index }) =>
      cells.some(({ row }) => cellOf(row, index) !== cellOf(first.row, index)),
    );
    if (!telling) return [cells];
    const text = `${quoted(first.member)} is on lines ${first.row.line} and ${cells[1]?.row.line}, which differ in ${quoted(telling.name)}. Who are they?`;
    const choices = { one: 'One member', several: 'Different members of the same name' };
    if (this.asking.ask(`name:${this.#fold(first.member)}`, text, choices) === 'one')
      return [cells];
    const apart = cells.map((cell) => ({
      ...cell,
      member: `${cell.member} (${oneLine(cellOf(cell.row, telling.index))})`,
    }));
    return [...groupsBy(apart, ({ member }) => member).values()];
  }

  ballots(cells: Cell[]): ImportedBallot[] {
    const ballots: ImportedBallot[] = [];
    for (const own of groupsBy(cells, ({ member }) => this.#fold(member)).values()) {
      if (own.length === 1) ballots.push(this.#ballot(own[0]));
      else for (const one of this.#namesakes(own)) ballots.push(this.#standing(one));
    }
    return ballots;
  }

  decision(cells: Cell[]): ImportedDecision | null {
    const last = cells.findLast(wordsOf);
    if (!last) return null;
    const words = cells
      .flatMap((cell) => [wordsOf(cell), this.#notes(cell).notes])
      .filter(Boolean)
      .join('\n');
    const outcome = readDecision(wordsOf(last));
    if (outcome) return { outcome, words };
    const question = cellId(last);
    const text = `What did the architect decide${onWhat(last)}? Line ${last.row.line} says ${quoted(wordsOf(last))}.`;
    return { words, question, outcome: this.asking.ask<Outcome>(question, text, DECISIONS) };
  }
}
