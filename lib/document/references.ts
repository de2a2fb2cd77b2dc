import { findCitations } from './citations';
import { DOUBTS } from './links';
import { headingLevel, mapRuns, type Mark, squeeze, textOf, wrapMarks } from './nodes';
import type { Found } from './outline';
import type { DocElement, Reference } from './parsed';
import { resolver } from './resolve';
import type { Reading } from './tree';

const UNLINKABLE = /^(?:a|self|code|kbd|samp|live|redaction)$/;
const CONTEXT = 40;

/** A citation with the whole words on either side of it. */
function around(text: string, start: number, end: number): string {
  const before = text.slice(Math.max(0, start - CONTEXT), start);
  const after = text.slice(end, end + CONTEXT);
  return squeeze(
    (start > CONTEXT ? before.replace(/^\S*/, '…') : before) +
      text.slice(start, end) +
      (end + CONTEXT < text.length ? after.replace(/\S*$/, '…') : after),
  );
}

/** Replaces each citation in the tree by a `ref` node, and lists them in reading order. */
export function markReferences(
  root: DocElement,
  clauses: Found[],
  anchorOf: (clause: Found) => string,
  title: string,
  { source, places, warn }: Reading,
): Reference[] {
  const references: Reference[] = [];
  const occurrences = new Map<string, number>();
  const resolve = resolver(clauses);

  mapRuns(root, (run, path) => {
    if (path.some(({ t }) => t === 'pre' || t === 'summary')) return run;
    const text = textOf(run);
    const from = clauses[path.findLast(({ k }) => k !== undefined)?.k ?? -1];
    const within = from ? anchorOf(from) : null;
    const place = places.get(path.findLast((block) => places.has(block)) ?? root);
    const line = source.lineAt(place?.start ?? 0);

    const marks = findCitations(text, title).flatMap((citation): Mark[] => {
      const { start, list = citation } = citation;
      const resolution = resolve(citation, from);
      // A heading's first words are its link to itself.
      if (!resolution || (list.start === 0 && path.some(headingLevel))) return [];
      const { candidates, end } = resolution;
      const [target] = candidates;
      const doubt = citation.doubt ?? (target ? candidates[1] && 'ambiguous' : 'unknown');

      const wrap: Mark['wrap'] = (words, inside) => {
        if (inside.some((tag) => UNLINKABLE.test(tag))) return undefined;
        const cited = squeeze(text.slice(start, end));
        const name = `${within ?? ''}|${cited}`;
        occurrences.set(name, (occurrences.get(name) ?? 0) + 1);
        references.push({
          key: `${name}|${occurrences.get(name)}`,
          text: cited,
          anchor: target && !doubt ? anchorOf(target) : null,
          ...(doubt && { doubt }),
          ...(citation.word === 'motion' && { motion: citation.number }),
          within,
          line,
          context: around(text, start, end),
        });
        if (doubt) {
          const among =
            start > list.start
              ? ` in "${squeeze(text.slice(list.start, end).slice(-CONTEXT))}"`
              : '';
          warn(line, `"${cited}"${among} ${DOUBTS[doubt]}, so it is not a link.`);
        }
        return { t: 'ref', i: references.length - 1, c: [words] };
      };
      return [{ start, end, wrap }];
    });
    return marks.length > 0 ? wrapMarks(run, marks) : run;
  });
  return references;
}
