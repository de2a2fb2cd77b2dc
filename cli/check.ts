import type { Command } from 'commander';
import { counted } from '@/lib/words';
import { printLines, readDocument } from './support/read-document';
import { ENCODING_OPTION } from './support/read-file';

interface Options {
  against?: string;
  json?: boolean;
  encoding?: string;
}

async function check(file: string, { against, json, encoding }: Options): Promise<void> {
  const budget = new (await import('@/server/worker/budget')).Budget();
  const [{ source, title, clauses, references, warnings }, earlier] = await Promise.all([
    readDocument(file, encoding, budget),
    against ? readDocument(against, encoding, budget) : { source: '', clauses: [] },
  ]);
  await budget.ifLong([source], 'refuseSecrets', source, file);
  const old = earlier.clauses;
  const aligned = await budget.ifLong([source, earlier.source], 'alignClauses', old, clauses);
  const was = aligned.map((at) => old[at ?? -1]);

  if (json) {
    const report = {
      clauses: clauses.map(({ anchor, title }, at) => ({
        anchor,
        title,
        was: was[at]?.anchor ?? null,
      })),
      references: references.map(({ text, anchor }) => ({ text, anchor })),
      warnings,
    };
    return console.log(JSON.stringify(report, null, 2));
  }

  const linked = references.filter(({ anchor }) => anchor !== null).length;
  const lines = [
    `${title || file}: ${counted(clauses.length, 'clause')}, ${counted(references.length, 'reference')}, ${linked} linked.`,
    ...warnings,
  ];
  if (against) {
    const kept = new Set(was);
    const changes = clauses.flatMap(({ anchor }, at) => {
      const before = was[at]?.anchor;
      return before === anchor ? [] : before ? `#${anchor} was #${before}` : `#${anchor} is new`;
    });
    const removed = old
      .filter((clause) => !kept.has(clause))
      .map(({ anchor }) => `#${anchor} is removed`);
    lines.push('', `Against ${against}:`, ...changes, ...removed);
    if (changes.length + removed.length === 0) lines.push('Every clause keeps its anchor.');
  }
  printLines(lines);
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('list a document’s clauses and the references that are not links; needs no site')
    .argument('<file>', 'a Markdown or MDX document')
    .option('--against <old>', 'an earlier text, to see which clause was which')
    .option('--json', 'print every clause and reference as JSON')
    .option(...ENCODING_OPTION)
    .action(check);
}
