import type { Site } from '@/server/site/site';

/** Runs `work` on the site that the environment names. */
export async function withSite<Result>(
  work: (site: Site) => Promise<Result> | Result,
): Promise<Result> {
  const { readEnvironment } = await import('@/server/environment');
  const { openSite } = await import('@/server/site/open');
  const site = await openSite(readEnvironment());
  try {
    return await work(site);
  } finally {
    await site.close();
  }
}
