import { setRunning } from '@/server/site/current';
import { isForPrograms, routes } from '@/server/http/routes';

const FOLDER = '../../app/(public)';
const modules = import.meta.glob('../../app/**/route.{ts,tsx}');

/** The public route files, matched as Next.js matches them: fixed segments first, catch-alls last. */
export const publicRoutes = Object.entries(modules)
  .filter(([file]) => file.startsWith(FOLDER) && !file.includes('/_'))
  .map(([file, load]) => {
    const name = file.slice(FOLDER.length).replace(/\/route\.tsx?$/, '') || '/';
    const segments = name.split('/').slice(1);
    const pattern = segments.map((segment) => {
      const [, rest, param] = /^\[(\.\.\.)?(\w+)\]$/.exec(segment) ?? [];
      return param ? `(?<${param}>${rest ? '.+' : '[^/]+'})` : segment.replaceAll('.', '\\.');
    });
    const rank = segments
      .map((segment) => (segment.startsWith('[...') ? 2 : segment.startsWith('[') ? 1 : 0))
      .join('');
    return { name, load, rank, pattern: new RegExp(`^/${pattern.join('/')}$`) };
  })
  .sort((a, b) => a.rank.localeCompare(b.rank));

export const routeOf = (pathname) => publicRoutes.find(({ pattern }) => pattern.test(pathname));

/** Calls a public page, the API or the log's files in process, with no server. */
export async function visit(site, path, init = {}) {
  const request = new Request(new URL(path, 'http://record.test'), init);
  const { pathname } = new URL(request.url);
  if (isForPrograms(pathname)) return routes(site).fetch(request);
  setRunning({ site, stylesheets: { site: '/assets/site.css', console: '/assets/console.css' } });
  const { pattern, load } = routeOf(pathname);
  const groups = Object.entries(pattern.exec(pathname).groups ?? {});
  const params = Object.fromEntries(
    groups.map(([name, value]) => [name, decodeURIComponent(value)]),
  );
  return (await load())[request.method](request, { params: Promise.resolve(params) });
}

export const pageText = async (site, path) => (await visit(site, path)).text();
