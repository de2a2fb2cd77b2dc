// The register file, which a person writes.
import { isMap, isNode, isScalar, LineCounter, parseDocument, stringify, visit } from 'yaml';
import { z } from 'zod';
import { refuse } from '../refusal';
import { MEGABYTE } from '../schema';
import { provisions, type Law } from './coverage';
import { ROW_KINDS } from './register';
import { MOST } from './result';

export const MAX_REGISTER_BYTES = MEGABYTE;

const words = (most: number) =>
  z
    .string({
      error: 'must be plain text. Put it in quotes if it holds a colon or opens with a bracket',
    })
    .max(most, `is longer than ${most} characters`)
    .transform((text) => text.replace(/[\s\p{Cc}]+/gu, ' ').trim());

const list = z.preprocess(
  (value) => [value ?? []].flat().filter((one) => one !== ''),
  z.array(words(MOST.name)).max(MOST.cited, `lists more than ${MOST.cited}`),
);

const row = z.strictObject(
  {
    kind: z.preprocess(
      (kind) => (typeof kind === 'string' ? kind.toLowerCase() : kind),
      z.enum(ROW_KINDS, { error: 'must be enforced, convention or gap' }),
    ),
    optional: z.stringbool({ error: 'must be true or false' }).default(false),
    code: list,
    tests: list,
    note: words(MOST.note).default(''),
  },
  {
    error: 'may hold only kind, optional, code, tests and note, each indented on a line of its own',
  },
);

export interface Row extends z.output<typeof row> {
  /** The clause, as the file cites it. */
  cited: string;
  line: number;
}

export function readRegister(source: string, file: string): { constitution: string; rows: Row[] } {
  const lineCounter = new LineCounter();
  // Every value is text, so that a clause "1.10" or a test called "no" stays as it was written.
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
  const yaml = parseDocument(source.replace(/\r\n?/g, '\n'), { ...options, logLevel: 'error' });
  const lineOf = (at: unknown) =>
    lineCounter.linePos(typeof at === 'number' ? at : isNode(at) ? (at.range?.[0] ?? 0) : 0).line;
  const wrong = (at: unknown, reason: string, next = 'Correct it and run the check again.') =>
    refuse('register.file', `${file}, line ${lineOf(at)}: ${reason}`, next, { status: 422 });

  const [error] = yaml.errors;
  if (error) {
    const next = /^```/m.test(source)
      ? 'Take away the lines with ``` round it.'
      : /:\u00a0|^ *\u00a0/m.test(source)
        ? 'It holds no-break spaces, as pasted text may. Replace them with plain ones.'
        : 'Indent with plain spaces, and put quotes round text that holds ": ".';
    throw wrong(error.pos[0], `this is not YAML. ${error.message}.`, next);
  }
  visit(yaml, {
    Map(_, { items }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        if (seen.has(String(key))) throw wrong(key, `"${String(key)}" is given twice.`);
        seen.add(String(key));
      }
    },
    Scalar(_, node) {
      if (node.type !== 'PLAIN' || !/^\d/.test(node.comment ?? '')) return;
      throw wrong(
        node,
        'YAML takes "#" and all after it for a comment.',
        'Put the text in quotes.',
      );
    },
    Alias(_, node) {
      throw wrong(node, 'YAML takes text that opens with "*" for an alias.', 'Put it in quotes.');
    },
  });

  const [constitution, clauses] = [yaml.get('constitution'), yaml.get('clauses')];
  if (typeof constitution !== 'string' || !constitution || !isMap(clauses)) {
    throw wrong(
      0,
      'a register needs "constitution:", with the path of the document, and "clauses:", with a row for each.',
      '`onrecord register init FILE` starts one.',
    );
  }
  const stray = isMap(yaml.contents)
    ? yaml.contents.items.find(({ key }) => !/^(constitution|clauses)$/.test(String(key)))
    : undefined;
  if (stray) throw wrong(stray.key, `"${String(stray.key)}" must be indented under "clauses:".`);
  if (clauses.items.length > MOST.rows) throw wrong(clauses, `it has more than ${MOST.rows} rows.`);

  const rows = clauses.items.map(({ key, value }): Row => {
    const cited = String(key);
    const given: unknown = isMap(value) ? value.toJSON() : isScalar(value) && { kind: value.value };
    const read = row.safeParse(given);
    if (read.success) return { ...read.data, cited, line: lineOf(key) };
    const [{ path = [], message = '' } = {}] = read.error.issues;
    const place = isMap(value) && path.length > 0 ? value.getIn(path, true) : null;
    const what = path[0] ? `"${String(path[0])}" of ${cited}` : cited;
    throw wrong(place ?? key, `${what} ${message}.`);
  });
  return { constitution, rows };
}

const GUIDE = `# Which code and tests stand behind each clause. \`onrecord register check\` holds it to that.
# A row speaks for its clause and for those inside it that have no row. One in full:
#
#   Article 2 §1:
#     kind: enforced # or convention, or gap
#     optional: true # left out, it is mandatory
#     code:
#       - src/approve.ts
#     tests:
#       - tests/approve.test.ts > a model cannot approve
#     note: What a reader should know.
`;

/** A register that claims nothing: every provision is a gap. */
export function startRegister(
  law: Law,
  constitution: string,
  cite: (at: number) => string,
): string {
  const quoted = (text: string) => stringify(text, { lineWidth: 0 }).trimEnd();
  const needed = new Set(provisions(law));
  const rows = [...needed].flatMap((at) => {
    const clause = law.clauses[at];
    if (!clause) return [];
    const about = clause.title.replace(/[\s\p{Cc}]+/gu, ' ');
    return `\n  # ${about}\n  ${quoted(cite(at))}:\n    kind: gap\n`;
  });
  return `${GUIDE}\nconstitution: ${quoted(constitution)}\n\nclauses:${rows.join('')}`;
}
