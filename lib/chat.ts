// Text on its way to and from a model's chat window.

/** Fences the record's words with a run of tildes longer than any in them. */
export function fenced(text: string): string {
  const longest = (text.match(/~+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '~'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

/** A reply's lines, without the bold, bullets and quotes that chat windows dress them in. */
export const plainLines = (reply: string) =>
  reply.split(/\r\n?|\n/).map((line) =>
    line
      .replace(/\*\*|`/g, '')
      .replace(/^[\s>#*•-]*/, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
