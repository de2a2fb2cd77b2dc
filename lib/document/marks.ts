import { MARK_PATTERN } from '@/lib/redaction/marks';
import { lineText } from './leads';
import {
  elements,
  headingLevel,
  leadingInline,
  mapRuns,
  type Mark,
  textOf,
  wrapMarks,
} from './nodes';
import type { Found } from './outline';
import type { DocElement } from './parsed';

const REDACTION = new RegExp(String.raw`${MARK_PATTERN}|\[redacted\]`, 'gi');

export function markRedactions(root: DocElement): void {
  mapRuns(root, (run) => {
    const marks = Array.from(textOf(run).matchAll(REDACTION), ({ index, 0: mark }): Mark => ({
      start: index,
      end: index + mark.length,
      wrap: (words) => ({ t: 'redaction', c: [words] }),
    }));
    return marks.length > 0 ? wrapMarks(run, marks) : run;
  });
}

/** Makes the number with which a clause opens its link to itself. A list's numbers are not text. */
export function linkNumber({ node, line, designation, index }: Found): void {
  if (!line.c || !designation?.length) return;
  const start = lineText(line).search(/\S/);
  const hangs = !designation.word && !headingLevel(line);
  if (hangs) node.p = { ...node.p, className: 'numbered' };
  const wrap: Mark['wrap'] = (words, inside) =>
    inside.includes('a')
      ? undefined
      : { t: 'self', k: index, c: [words], ...(hangs && { p: { className: 'n' } }) };
  const run = leadingInline(line.c);
  line.c = [
    ...wrapMarks(run, [{ start, end: start + designation.length, wrap }]),
    ...line.c.slice(run.length),
  ];
}

/** A clause without a number links to itself by its heading or lead-in, up to any other link. */
export function linkWords({ line, designation, index }: Found): void {
  if (designation || !line.c) return;
  const words = headingLevel(line)
    ? line.c
    : line.c.slice(0, typeof line.c[0] === 'string' ? 0 : 1);
  const linked = words.findIndex((node) =>
    [...elements([node])].some(
      ({ t, p }) => t === 'a' || t === 'ref' || p?.className === 'attributes',
    ),
  );
  const own = words.slice(0, linked < 0 ? undefined : linked);
  if (textOf(own).trim()) line.c.splice(0, own.length, { t: 'self', k: index, c: own });
}
