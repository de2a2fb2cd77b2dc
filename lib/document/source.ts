import { countWhile, lineFinder } from '@/lib/spans';

/** A document's text without what differs between systems, and the way back to the file. */
export interface Source {
  text: string;
  lineAt: (offset: number) => number;
  originalOffset: (offset: number) => number;
}

export function normalise(original: string): Source {
  const mark = original.startsWith('\uFEFF') ? 1 : 0;
  const body = original.slice(mark);
  const shortened = Array.from(body.matchAll(/\r\n/g), (match, before) => match.index - before);
  const text = body.replace(/\r\n?/g, '\n');
  return {
    text,
    lineAt: lineFinder(text),
    originalOffset: (offset) => mark + offset + countWhile(shortened, (at) => at < offset),
  };
}
