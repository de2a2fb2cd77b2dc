import { entryPath, proofPath } from '@/lib/log/paths';

/** Where something stands in the log. It fits in a line of `.meta` or a row of `Facts`. */
export function EntryLink({ entry }: { entry: number }) {
  return (
    <span>
      <a href={entryPath(entry)}>Log entry {entry}</a> (
      <a href={proofPath(entry)} download aria-label={`proof of log entry ${entry}`}>
        proof
      </a>
      )
    </span>
  );
}
