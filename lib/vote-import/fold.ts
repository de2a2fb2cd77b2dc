export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** What is left of a name when all that saving or retyping may change is taken away. */
export const fold = (text: string) =>
  oneLine(
    text
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\p{Cf}/gu, '')
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/\p{Pd}/gu, '-'),
  );

/** Words of a file, short enough for a message. */
export function quoted(text: string): string {
  const line = oneLine(text).replace(/\p{Cc}/gu, '\uFFFD');
  return `"${line.length > 120 ? `${line.slice(0, 119)}…` : line}"`;
}

/** A large table repeats a few words and names very often. */
export function remembering<Result>(work: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (!known.has(text)) known.set(text, work(text));
    return known.get(text) as Result;
  };
}
