import { counted } from '@/lib/words';
import type { Progress, Report } from '@/server/audit/examine';

export const entries = (count: number) => counted(count, 'entry', 'entries');

/** One line that is written over, and only where somebody is watching. */
export function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

export const replayProgress: Progress = (done, of) =>
  showProgress(
    done < of ? `Replaying the log: ${done.toLocaleString('en')} of ${entries(of)}` : '',
  );

export function printFindings({ findings: { total, listed } }: Report): void {
  console.log(`Found ${counted(total, 'fault')}:`);
  for (const { fault } of listed) console.log(`  ${fault}`);
  if (total > listed.length)
    console.log(`  and ${(total - listed.length).toLocaleString('en')} more.`);
}
