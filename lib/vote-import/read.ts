import { formatOf } from '@/lib/document/edition';
import { refuse, tooLarge } from '@/lib/refusal';
import { Asking } from './asking';
import { oneLine, quoted } from './fold';
import { readMarkdown } from './markdown';
import { isMarkdown, MAX_TABLE_BYTES, type Answers, type Preview } from './preview';
import { readSpreadsheet } from './spreadsheet';

/** Reads a file of votes. Its name says whether it is Markdown, and titles a vote that has no title. */
export async function readVotes(
  text: string,
  fileName: string,
  answers: Answers = {},
  mostBallots = Infinity,
): Promise<Preview> {
  if (text.length > MAX_TABLE_BYTES || new TextEncoder().encode(text).length > MAX_TABLE_BYTES)
    throw tooLarge(MAX_TABLE_BYTES);
  if (text.includes('\0')) {
    const next =
      'From a spreadsheet, save it as CSV. If it is UTF-16 text, name that encoding (utf-16le).';
    throw refuse('import.binary', 'The file is not plain text.', next, { status: 422 });
  }
  const dot = fileName.lastIndexOf('.');
  const title = oneLine(dot > 0 ? fileName.slice(0, dot) : fileName) || 'Imported vote';
  const asking = new Asking(answers);
  const read = isMarkdown(fileName)
    ? await readMarkdown(text, formatOf(fileName), title, asking)
    : { motions: readSpreadsheet(text, title, asking, mostBallots), prose: [] };

  if (read.motions.length === 0 && asking.questions.length === 0)
    asking.warn('The file holds no table of votes.');
  for (const id of asking.unused.filter((one) => !one.startsWith('motion:'))) {
    asking.warn(`The answer to ${quoted(id)} was not used: nothing in the file goes by that name.`);
  }
  return { ...read, questions: asking.questions, warnings: asking.warnings };
}
