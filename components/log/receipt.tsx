import { entryPath, proofPath } from '@/lib/log/paths';

/** The entries that one command made. The last one's proof has a checkpoint that covers them all. */
export function Receipt({ first, last }: { first: number; last: number }) {
  return (
    <p className="meta receipt">
      Your last act is in the log as{' '}
      <a href={entryPath(first)}>
        {first === last ? `entry ${first}` : `entries ${first} to ${last}`}
      </a>
      .{' '}
      <a href={proofPath(last)} download>
        Download its receipt
      </a>
    </p>
  );
}
