import type { Site } from '@/server/site/site';
import type { Cast } from './cast';

export interface Stage {
  site: Site;
  cast: Cast;
}

/** Something that happened in the example council. Scenes are played in order of time. */
export interface Scene {
  daysAgo: number;
  play(stage: Stage): Promise<unknown>;
}

/** Takes everything pending through its three steps. */
export async function publish({ site, cast }: Stage): Promise<void> {
  const submitted = await site.run('review.submit', {}, cast.clerk);
  const passed = await site.run(
    'review.check',
    { expects: submitted.revision, verdict: 'pass' },
    cast.verifier,
  );
  await site.run('review.approve', { expects: passed.revision }, cast.architect);
}
