import path from 'node:path';
import { createInterface } from 'node:readline/promises';
import { Option, type Command } from 'commander';
import { refuse } from '@/lib/refusal';
import { readAnswers } from '@/lib/vote-import/asking';
import { planImport } from '@/lib/vote-import/plan';
import { isMarkdown, MAX_TABLE_BYTES } from '@/lib/vote-import/preview';
import {
  ACTION_NAMES,
  openQuestions,
  summaryOf,
  totalsOf,
  type Summary,
} from '@/lib/vote-import/summary';
import { QUESTION_KINDS, type QuestionKind } from '@/lib/votes/motion-view';
import { counted } from '@/lib/words';
import { ENCODING_OPTION, readUserFile } from './support/read-file';
import { withSite } from './support/with-site';

interface Options {
  dryRun?: boolean;
  json?: boolean;
  map?: string[];
  title?: string;
  kind?: QuestionKind;
  review?: boolean;
  encoding?: string;
}

interface File {
  source: string;
  fileName: string;
  map: string[];
}

/** A file's words must not reach a terminal as control codes. */
const plain = (text: string) => text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');

function describe(summary: Summary): string {
  const { items, prose, warnings } = summary;
  const asked = openQuestions(summary).flatMap(({ id, text, choices }) => [
    `Question: ${text}`,
    `  Map ${id}=ANSWER, where ANSWER is one of:`,
    ...choices.map(({ value, label }) => `    ${value}${label === value ? '' : `: ${label}`}`),
  ]);
  return plain(
    [
      ...items.map(
        ({ title, score, action }) =>
          `${title}: ${score}${action === 'add' ? '' : ` (${ACTION_NAMES[action]})`}`,
      ),
      totalsOf(summary),
      ...(prose.length > 0
        ? [
            `${counted(prose.length, 'motion is', 'motions are')} told only in prose. /votes lists those of the site's own documents.`,
          ]
        : []),
      ...warnings.map((warning) => `Warning: ${warning}`),
      ...asked,
    ].join('\n'),
  );
}

function print(summary: Summary, { json }: Options, last: string): void {
  if (!json) return console.log(`${describe(summary)}\n${last}`);
  const { items, members, prose } = summary;
  const questions = openQuestions(summary);
  const warnings = [...questions.map(({ text }) => `Not read: ${text}`), ...summary.warnings];
  console.log(JSON.stringify({ items, warnings, questions, members, prose }, null, 2));
}

/** Puts the open questions to whoever is at the terminal. One answer can raise further questions. */
async function askUntilClear(file: File, preview: () => Promise<Summary>): Promise<Summary> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    for (;;) {
      const summary = await preview();
      const open = openQuestions(summary);
      if (open.length === 0) return summary;
      for (const { id, text, choices } of open) {
        const listed = choices.map(({ label }, at) => `  ${at + 1}. ${label}`).join('\n');
        const prompt = plain(`${text}\n${listed}\nIts number, or Enter to stop: `);
        // Ctrl+D ends the question with an error, and also means stop.
        const choice = choices[Number(await terminal.question(prompt).catch(() => '')) - 1];
        if (!choice) return summary;
        file.map.push(`${id}=${choice.value}`);
      }
    }
  } finally {
    terminal.close();
  }
}

async function previewWithoutSite({ source, fileName, map }: File): Promise<Summary> {
  const given = [source, fileName, readAnswers(map)] as const;
  // Only Markdown can take longer than its size accounts for, and so needs the worker's deadline.
  const preview = isMarkdown(fileName)
    ? new (await import('@/server/worker/budget')).Budget().inWorker('readVotes', ...given)
    : (await import('@/lib/vote-import/read')).readVotes(...given);
  return summaryOf(planImport(await preview, []));
}

async function importVotes(name: string, options: Options): Promise<void> {
  const { dryRun, json, title, kind, review, encoding, map = [] } = options;
  const source = readUserFile(name, MAX_TABLE_BYTES, encoding);
  const file = {
    source,
    fileName: path.basename(name),
    map: title ? [...map, `title=${title}`] : map,
  };
  const unwritten = 'Nothing was written.';
  const [{ readEnvironment }, { hasSite }] = await Promise.all([
    import('@/server/environment'),
    import('@/server/site/open'),
  ]);
  if (dryRun && !hasSite(readEnvironment()))
    return print(await previewWithoutSite(file), options, unwritten);

  await withSite(async (site) => {
    const preview = () => site.run('import.preview', file, 'host');
    const asking = process.stdin.isTTY && !dryRun && !json;
    const summary = await (asking ? askUntilClear(file, preview) : preview());
    const open = openQuestions(summary).length;
    if (dryRun) return print(summary, options, unwritten);
    if (open > 0) {
      print(summary, options, unwritten);
      const next = 'Run it again with --map "ID=ANSWER" for each, or in a terminal, where it asks.';
      throw refuse(
        'import.questions',
        `${counted(open, 'question')} must be answered first.`,
        next,
      );
    }
    const done = await site.run('import.file', { ...file, kind, review }, 'host');
    const added = done.items.some(({ action }) => action !== 'skip');
    const waiting = done.awaitsReview ? ' Its texts wait for the next review.' : '';
    print(done, options, added ? `Imported.${waiting}` : 'Nothing was added.');
  });
}

export function addVotesImport(program: Command): void {
  program
    .command('votes')
    .description('work with the voting record')
    .command('import <file>')
    .description(
      'bring in votes from a Markdown, CSV or TSV file that is already public; all or nothing',
    )
    .option('--dry-run', 'show what would be added; this needs no site')
    .option('--json', 'print the result as JSON')
    .option(
      '--map <id=answer>',
      'answer a question of the preview (repeat for each)',
      (one, all: string[] = []) => [...all, one],
    )
    .option('--title <title>', 'the title of a vote that the file does not name')
    .addOption(
      new Option('--kind <kind>', 'the kind of question that its motions were').choices(
        QUESTION_KINDS,
      ),
    )
    .option('--review', 'the file is not public yet: hold its texts for the next review')
    .option(...ENCODING_OPTION)
    .action(importVotes);
}
