// Finds and calls the public routes as Next.js would, for what renders them without a server.
import type { RouteParams } from './visit';

type Handler = (request: Request, context: { params: Promise<RouteParams> }) => Promise<Response>;

/** Loaders of the route files, by their paths under app/(public), such as `/log/route.tsx`. */
export type RouteFiles = Record<string, () => Promise<Partial<Record<string, Handler>>>>;

export function routerOf(files: RouteFiles) {
  /** Fixed segments first, catch-alls last. */
  const routes = Object.entries(files)
    .map(([file, load]) => {
      const name = file.replace(/\/route\.tsx?$/, '') || '/';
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

  const routeOf = (pathname: string) => routes.find(({ pattern }) => pattern.test(pathname));

  async function answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    const route = routeOf(pathname);
    const handle = (await route?.load())?.[request.method];
    if (!route || !handle) return new Response(null, { status: route ? 405 : 404 });
    const groups = Object.entries(route.pattern.exec(pathname)?.groups ?? {});
    const params = Object.fromEntries(
      groups.map(([name, value]) => [name, decodeURIComponent(value)]),
    );
    return handle(request, { params: Promise.resolve(params) });
  }

  return { routes, routeOf, answer };
}
