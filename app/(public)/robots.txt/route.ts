import { route } from '../_kit/route';

/** What is not for readers, or has no end. */
const PASSED_OVER = ['/console', '/api/', '/mcp', '/search', '/log/', '/log?', '/*/compare'];

// Next.js would render a route of this name once, at build time.
export const dynamic = 'force-dynamic';

export const GET = route(async (visit) => {
  const { url } = await visit.frame();
  // A mirror may stand under a sub-path.
  const base = new URL(url).pathname.replace(/\/$/, '');
  const rules = PASSED_OVER.map((path) => `Disallow: ${base}${path}\n`).join('');
  return {
    type: 'text/plain; charset=utf-8',
    body: `User-agent: *\n${rules}\nSitemap: ${url}/sitemap.xml\n`,
  };
});
