// Works out what each column of a table holds, and whether its rows are members or motions.
import type { Asking } from './asking';
import { isNumber, readCell, type Reading } from './cell-words';
import { fold, quoted, remembering } from './fold';
import { looksLikeMotion, readHeading, type Heading } from './headings';
import { cellOf, unreadable, type Table } from './table';

const ROLES = {
  votes: 'Votes',
  member: "Members' names",
  motion: "Motions' names",
  item: 'The items of a motion',
  date: 'Dates',
  notes: 'Notes on a ballot',
  ignore: 'Nothing to bring in',
};
type Role = keyof typeof ROLES;

export interface Column {
  index: number;
  name: string;
  heading: Heading | null;
  /** Each different thing written in it, and how often. */
  values: Map<string, number>;
  /** Null while nothing is known of it; `open` while it is put to the user. */
  role: Role | 'open' | null;
}

/** The columns of each role. With no `member` column, the headings of `votes` are the members. */
export type Layout = Record<Role, Column[]>;

const share = ({ values }: Column, test: (value: string) => boolean) => {
  let [passed, all] = [0, 0];
  for (const [value, times] of values) {
    all += times;
    if (test(value)) passed += times;
  }
  return all === 0 ? 0 : passed / all;
};

const isText = (column: Column) => column.values.size > 0 && share(column, isNumber) < 1;

export const columnName = ({ name, index }: Column) =>
  name ? quoted(name) : `number ${index + 1}`;

class Sorting {
  readonly columns: Column[];
  readonly #read: (cell: string) => Reading | null = remembering(readCell);

  constructor(
    readonly table: Table,
    readonly asking: Asking,
    readonly isArchitect: (name: string) => boolean,
  ) {
    this.columns = table.header.cells.map((name, index) => {
      const values = new Map<string, number>();
      for (const row of table.rows) {
        const value = cellOf(row, index);
        if (value) values.set(value, (values.get(value) ?? 0) + 1);
      }
      return { index, name, heading: readHeading(name), values, role: null };
    });
    for (const column of this.columns)
      if (asking.told(this.#id('column', column))) this.ask(column);
  }

  /** A document has many tables, so there a question also names its table's line. */
  #id(what: string, column?: Column): string {
    const { inDocument, header } = this.table;
    const name = column && (fold(column.name) || column.index + 1);
    return [what, inDocument && header.line, name].filter(Boolean).join(':');
  }

  ask(column: Column): void {
    const samples = [...column.values.keys()].slice(0, 3).map(quoted).join(', ');
    const text = `What does column ${columnName(column)} hold (line ${this.table.header.line})? It has ${samples || 'nothing in it'}.`;
    column.role = this.asking.ask<Role>(this.#id('column', column), text, ROLES) ?? 'open';
  }

  having = (role: Column['role']) => this.columns.filter((column) => column.role === role);
  headed = (heading: Heading | null) =>
    this.having(null).filter((column) => column.heading === heading);

  give(role: Role, columns: Column[]): void {
    for (const column of columns) column.role = role;
  }

  isStrong = (value: string) => this.#read(value)?.weak === false;
  holdsVotes = (column: Column) => share(column, (value) => this.#read(value) !== null) > 0.5;

  /** Most tables of a document hold no votes, and a yes or a 1 in them is no sign that they do. */
  showsVotes(): boolean {
    if (!this.table.inDocument || this.having('votes').length > 0) return true;
    const voteLike = this.headed(null).filter(this.holdsVotes);
    const said = /\b(vot(e|es|ing)|ballots?|roll call|motion|division)\b/i.test(this.table.title);
    if (this.headed('vote').some((column) => [...column.values.keys()].some(this.#read)))
      return true;
    if (voteLike.some((column) => said || share(column, this.isStrong) > 0.5)) return true;
    if (voteLike.length > 0 || this.headed('vote').length > 0) {
      const column = voteLike[0] ?? this.headed('vote')[0];
      this.asking.warn(
        `The table at line ${this.table.header.line} was left alone. If it holds votes, map ${quoted(`${this.#id('column', column)}=votes`)}.`,
      );
    }
    return false;
  }

  findVotes(): void {
    const named = this.headed('vote').filter((column) => column.values.size > 0);
    const voting = named.filter(this.holdsVotes);
    const others = this.headed(null).filter(this.holdsVotes);
    const sure = voting.length > 0 || others.length > 0 ? voting : named.slice(0, 1);
    this.give('votes', sure);
    // Beside a column headed Vote, another that reads like votes may be attendance or a seat number.
    if (sure.length > 0) for (const column of others) this.ask(column);
    else this.give('votes', others);

    const known = new Set(this.having('votes').flatMap(({ values }) => [...values.keys()]));
    for (const column of this.headed(null)) {
      if (this.table.inDocument && sure.length > 0) continue;
      if (this.isArchitect(column.name)) column.role = 'votes';
      else if (share(column, (value) => known.has(value) || this.#read(value) !== null) > 0.5) {
        if (sure.length > 0) this.ask(column);
        else column.role = 'votes';
      } else if (column.index > 0 && share(column, this.isStrong) > 0) this.ask(column);
    }
  }

  findMembers(): void {
    if (this.having('member').length > 0) return;
    const parts = [...this.headed('firstName'), ...this.headed('lastName')];
    const [names, members] = [this.headed('name'), this.headed('member')];
    const [best = []] = [
      names.filter(isText),
      parts.length === 2 ? parts : [],
      members.filter(isText),
      parts,
      names,
      members,
    ].filter((found) => found.length > 0);
    if (best.length === 1 || best === parts) this.give('member', best);
    else for (const column of best) this.ask(column);
  }

  /** Where no heading says what the rows are: the first column of text, and the names on both axes. */
  findLabels(): void {
    const single = this.having('votes').some(({ heading }) => heading === 'vote');
    const labelled = ['member', 'open', ...(single ? [] : ['motion'])] as Column['role'][];
    if (labelled.some((role) => this.having(role).length > 0)) return;
    const texts = this.headed(null).filter(isText);
    const distinct = texts.filter(({ values }) => values.size === this.table.rows.length);
    const [label] =
      texts[0]?.name === '' || texts.length === 1 ? texts : distinct.length === 1 ? distinct : [];
    if (!label) return this.askAll();
    const across = this.having('votes').map(({ name }) => name);
    const down = [...label.values.keys()];
    const most = (names: string[]) => names.filter(looksLikeMotion).length * 2 > names.length;
    if (single || down.some(this.isArchitect) || most(across)) label.role = 'member';
    else if (across.some(this.isArchitect) || most(down)) label.role = 'motion';
    else this.ask(label);
  }

  askAll(): void {
    for (const column of this.having(null)) if (column.values.size > 0) this.ask(column);
  }

  /** In a table of one ballot a row, names come round again only if the motion changes. */
  checkMotions(): void {
    const members = this.having('member');
    if (members.length === 0) return;
    const { rows } = this.table;
    const names = new Set(rows.map((row) => members.map(({ index }) => cellOf(row, index)).join()));
    const splitting = this.having('motion').filter(({ values }) => values.size > 1);
    if (names.size === rows.length) for (const column of splitting) this.ask(column);
    const told = ['motion', 'item', 'date'] as const;
    if (this.table.inDocument || told.some((role) => this.having(role).length > 0)) return;
    if (names.size * 2 <= rows.length) this.askAll();
  }
}

/** Null for a table that holds no votes, or whose columns are still in question. */
export function layoutOf(
  table: Table,
  asking: Asking,
  isArchitect: (name: string) => boolean,
): Layout | null {
  const sorting = new Sorting(table, asking, isArchitect);
  if (!sorting.showsVotes()) return null;
  sorting.findVotes();
  sorting.findMembers();
  for (const role of ['motion', 'item', 'notes'] as const) sorting.give(role, sorting.headed(role));
  if (sorting.having('date').length === 0) sorting.give('date', sorting.headed('date').slice(0, 1));
  if (sorting.having('motion').length === 0)
    sorting.give('motion', sorting.having('item').slice(0, 1));
  if (sorting.having('votes').length === 0) sorting.askAll();
  sorting.findLabels();
  sorting.checkMotions();
  if (sorting.having('open').length > 0) return null;

  // What a document says beside a ballot is part of it. A spreadsheet's other columns are not.
  if (table.inDocument && sorting.having('member').length > 0)
    sorting.give('notes', sorting.headed(null));
  const left = sorting.having(null).filter(({ name, values }) => name || values.size > 0);
  if (left.length > 0)
    asking.warn(
      `Columns not brought in (line ${table.header.line}): ${left.map(columnName).join(', ')}. One that holds votes can be mapped.`,
    );
  sorting.give('ignore', left);

  const roles = Object.keys(ROLES) as Role[];
  const layout = Object.fromEntries(roles.map((role) => [role, sorting.having(role)])) as Layout;
  checkLayout(table, layout);
  return layout;
}

function checkLayout({ header }: Table, { votes, member, motion }: Layout): void {
  const where = `The table at line ${header.line}`;
  if (votes.length === 0)
    throw unreadable(`${where} has no column of votes.`, 'Head the column that holds them Vote.');
  const unnamed =
    member.length === 0 && (motion.length === 0 || votes.some(({ heading }) => heading === 'vote'));
  if (unnamed)
    throw unreadable(
      `${where} has no column of members.`,
      'Head the column that holds their names Member.',
    );
  const bare = votes.find(({ name }) => name === '');
  if (bare && (votes.length > 1 || member.length === 0))
    throw unreadable(
      `${where} has votes in column ${bare.index + 1}, which has no heading.`,
      'Head it with its motion or its member.',
    );
}
