import { setTimeout as sleep } from 'node:timers/promises';
import { brotliDecompressSync } from 'node:zlib';
import { draft } from '@/content/example/editions';
import type { Stage } from '@/content/example/stage';
import { download } from './pages';

/**
 * Milliseconds from the start of an approval until the server sends the new text. This process
 * approves, so the time includes the server noticing another instance's change.
 */
export async function approvalToPage(stage: Stage, port: number, round: number): Promise<number> {
  const { site, cast } = stage;
  const sentence = `The benchmark added note ${round}.`;
  await draft(stage, (source) => ({ source: `${source}\n${sentence}\n`, summary: 'A note.' }));
  const submitted = await site.run('review.submit', {}, cast.clerk);
  const passed = await site.run(
    'review.check',
    { expects: submitted.revision, verdict: 'pass' },
    cast.verifier,
  );

  const start = performance.now();
  await site.run('review.approve', { expects: passed.revision }, cast.architect);
  while (!brotliDecompressSync(await download(port, '/constitution')).includes(sentence))
    await sleep(5);
  return performance.now() - start;
}
