import type { SourceFile } from './record';
import type { Story } from './view';

export interface Listing {
  language: string;
  content: string;
}

/** How many characters of one record are coloured. The rest is plain, so its page stays quick. */
export const MOST_COLOURED = 60_000;

/** As many files as fit, the winner's first. */
export function filesToColour({ record, verdict }: Story): SourceFile[] {
  const wins = ({ label }: { label: string }) => Number(label === verdict.winner);
  let room = MOST_COLOURED;
  return [...record.solutions]
    .sort((a, b) => wins(b) - wins(a))
    .flatMap(({ files }) => files)
    .filter(({ content }) => {
      if (content.length > room) return false;
      room -= content.length;
      return true;
    });
}

export const listingOf = ({ path, language, content }: SourceFile): Listing => ({
  language: language ?? path.split(/[./\\]/).at(-1) ?? '',
  content,
});
