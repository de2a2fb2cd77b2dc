import { refuse } from '@/lib/refusal';

export const MAX_DOCUMENT_BYTES = 2 * 1024 * 1024;
export const MAX_NESTING = 32;

export function tooDeep(line?: number) {
  return refuse(
    'document.nesting',
    `${line ? `Line ${line}` : 'The document'} is nested more than ${MAX_NESTING} levels deep.`,
    'Flatten its lists, quotations or HTML.',
    { status: 422 },
  );
}

export function checkSize(source: string): void {
  if (
    source.length > MAX_DOCUMENT_BYTES ||
    new TextEncoder().encode(source).length > MAX_DOCUMENT_BYTES
  ) {
    throw refuse(
      'document.size',
      'The document is larger than 2 MB.',
      'Split it into several documents.',
      { status: 413 },
    );
  }
}

/**
 * Refuses deep lists and quotations from their lines alone, because remark takes minutes over them
 * or overflows its stack. It never counts too many; the exact depth is checked on the tree.
 */
export function checkNesting(text: string): void {
  const container = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t]))/y;
  const indents: number[] = [];
  let fence: string | undefined;

  for (const [index, line] of text.split('\n').entries()) {
    const content = line.trimStart();
    if (fence) {
      if (content.startsWith(fence)) fence = undefined;
      continue;
    }
    fence = /^(?:`{3,}(?!.*`)|~{3,})/.exec(content.slice(0, 200))?.[0];
    if (/^[-*\s]*$/.test(content)) continue;

    let markers = 0;
    container.lastIndex = 0;
    while (markers <= MAX_NESTING && container.test(line)) markers++;

    const indent = line.slice(0, line.length - content.length).replaceAll('\t', '    ').length;
    while (indents.length > 0 && indent < (indents.at(-1) ?? 0) + 2) indents.pop();
    if (indents.length + markers > MAX_NESTING) throw tooDeep(index + 1);
    if (markers > 0) indents.push(indent);
  }
}
