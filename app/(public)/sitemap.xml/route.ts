import { sitemapIndex } from '@/lib/sitemap';
import { route } from '../_kit/route';

// Next.js would render a route of this name once, at build time.
export const dynamic = 'force-dynamic';

export const GET = route(async (visit) => {
  const [{ paths }, { url }] = await Promise.all([visit.ask('sitemap.index', {}), visit.frame()]);
  return { type: 'application/xml; charset=utf-8', body: sitemapIndex(url, paths) };
});
