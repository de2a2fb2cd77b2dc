import { elements } from './nodes';
import type { DocElement } from './parsed';
import type { Reading } from './tree';

/** Text pasted from a word processor can look like a heading or a list item and be neither. */
export function checkSpaces({ source, warn }: Reading): void {
  for (const { index } of source.text.matchAll(
    /^ {0,8}(?:#{1,6}|\d{1,9}[.)]|[-*+])(?=[^\S \t\n])/gm,
  )) {
    warn(
      source.lineAt(index),
      'a special space follows the mark that opens it, so it is not read as a heading or list item. Type a plain space.',
    );
  }
}

export function checkLive(
  root: DocElement,
  anchors: Set<string>,
  { live, places, source, warn }: Reading,
) {
  for (const node of elements(root.c)) {
    const placed = node.t === 'live' ? live[node.i ?? -1] : undefined;
    if (!placed || placed.name === 'Votes' || !placed.clause || anchors.has(placed.clause))
      continue;
    const line = source.lineAt(places.get(node)?.start ?? 0);
    warn(line, `<${placed.name}> names "${placed.clause}", which is no anchor in this document.`);
  }
}
