import { routerOf } from '@/app/(public)/_kit/router';
import { setRunning } from '@/server/site/current';
import { isForPrograms, routes } from '@/server/http/routes';

const FOLDER = '../../app/(public)';
const modules = import.meta.glob('../../app/**/route.{ts,tsx}');

const router = routerOf(
  Object.fromEntries(
    Object.entries(modules)
      .filter(([file]) => file.startsWith(FOLDER) && !file.includes('/_'))
      .map(([file, load]) => [file.slice(FOLDER.length), load]),
  ),
);
export const { routes: publicRoutes, routeOf } = router;

/** Calls a public page, the API or the log's files in process, with no server. */
export async function visit(site, path, init = {}) {
  const request = new Request(new URL(path, 'http://record.test'), init);
  const { pathname } = new URL(request.url);
  if (isForPrograms(pathname)) return routes(site).fetch(request);
  setRunning({ site, stylesheets: { site: '/assets/site.css', console: '/assets/console.css' } });
  return router.answer(request);
}

export const pageText = async (site, path) => (await visit(site, path)).text();
