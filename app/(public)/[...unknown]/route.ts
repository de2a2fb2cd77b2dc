import { notFound } from '@/lib/refusal';
import { readSitemapPath, sitemap } from '@/lib/sitemap';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  // The parts of the sitemap are answered here, as Next.js cannot route by part of a segment.
  const part = readSitemapPath(visit.url.pathname);
  if (!part) throw notFound('page');
  const [{ paths }, { url }] = await Promise.all([visit.ask('sitemap.part', part), visit.frame()]);
  return { type: 'application/xml; charset=utf-8', body: sitemap(url, paths) };
});
