import { randomBytes } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { CLIENT_HEADER, IMMUTABLE, keep, PUBLIC_POLICY } from '@/lib/http';
import { notFound, refuse, tooLarge } from '@/lib/refusal';
import { MEGABYTE } from '@/lib/schema';
import type { Site } from '../site/site';
import { clientOf, dropForwarded } from './forwarded';
import { crossSite, isCrossSite, securityHeaders } from './guard';
import { inProcess } from './in-process';
import type { Fetched } from './kept';
import { PageCache } from './page-cache';
import { problem } from './problem';
import { isForPrograms, routes } from './routes';

export interface FrontOptions {
  /** Next.js. */
  pages: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  proxies: number;
  /** The site's public address, as it is set now. */
  address?: () => URL;
  dev: boolean;
}

/** The largest upload, with room for the form around it. Each command has its own limit besides. */
const CONSOLE_LIMIT = 11 * MEGABYTE;

/** Stands for the address of every visitor whom another site's page has set to calling the API. */
const OTHER_SITES = 'other sites';

/** Next.js reads a request's parsed headers, and Hono its raw ones. */
function setHeader(request: IncomingMessage, name: string, value: string): void {
  if (name in request.headers) {
    const isOther = (_: string, at: number) =>
      request.rawHeaders[at - (at % 2)]?.toLowerCase() !== name;
    request.rawHeaders = request.rawHeaders.filter(isOther);
  }
  request.headers[name] = value;
  request.rawHeaders.push(name, value);
}

function decodes(path: string): boolean {
  try {
    return !decodeURIComponent(path).includes('\0');
  } catch {
    return false;
  }
}

function checkLength({ headers }: IncomingMessage, limit: number): void {
  if (Number(headers['content-length']) > limit) throw tooLarge(limit);
  if (headers['transfer-encoding']) {
    throw refuse('limit.length', 'The request does not state its length.', 'Send Content-Length.', {
      status: 400,
    });
  }
}

/** Next.js takes the nonce for its scripts from the policy on the request. */
function guardConsole(request: IncomingMessage, response: ServerResponse, dev: boolean): void {
  const scripts = `'nonce-${randomBytes(16).toString('base64')}' 'strict-dynamic'${dev ? " 'unsafe-eval'" : ''}`;
  let policy = PUBLIC_POLICY.replace("script-src 'self'", `script-src ${scripts}`);
  if (dev)
    policy = policy.replace(
      "style-src 'self'",
      "style-src 'self' 'unsafe-inline'; font-src 'self'",
    );
  request.headers['content-security-policy'] = policy;
  response
    .setHeader('content-security-policy', policy)
    .setHeader('cache-control', 'no-store')
    .setHeader('cross-origin-resource-policy', 'same-origin')
    .setHeader('x-robots-tag', 'noindex');
}

const LOCAL = new URL('http://localhost');

/** Sends each request, by its path, to the page cache, to Hono or to Next.js. */
export function front(site: Site, { pages, proxies, dev, address = () => LOCAL }: FrontOptions) {
  const hono = routes(site);
  const programs = getRequestListener(hono.fetch, { overrideGlobalObjects: false });
  const pathOf = (url: string) => url.split('?', 1)[0] ?? '';

  function secure(response: ServerResponse): void {
    for (const [name, value] of Object.entries(securityHeaders(address(), PUBLIC_POLICY)))
      response.setHeader(name, value);
  }

  async function answerWithProblem(response: ServerResponse, error: unknown): Promise<void> {
    const answer = problem(error);
    if (response.headersSent) return void response.destroy();
    secure(response);
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  }

  const fetchPage = inProcess((request, response) => {
    pages(request, response).catch((error) => answerWithProblem(response, error));
  });
  async function fetchBehind(url: string): Promise<Fetched> {
    if (!isForPrograms(pathOf(url))) return fetchPage(url);
    const response = await hono.fetch(new Request(`http://localhost${url}`));
    const body = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), body };
  }
  const cache = new PageCache(
    site,
    async (url) => {
      const fetched = await fetchBehind(url);
      const isAsset = fetched.status === 200 && /^\/(assets\/|_next\/static\/|icon\.svg)/.test(url);
      const named = !dev && /^\/_next\/|\?v=/.test(url);
      const asset = isAsset && { ...keep('ever'), 'cache-control': named ? IMMUTABLE : 'no-cache' };
      const policy = String(fetched.headers['content-security-policy'] ?? PUBLIC_POLICY);
      const defaults = { ...securityHeaders(address(), policy), 'cache-control': 'no-cache' };
      return { ...fetched, headers: { ...defaults, ...fetched.headers, ...asset } };
    },
    // Nothing fits in one byte, so an edit shows at once.
    dev ? 1 : undefined,
  );

  function route(request: IncomingMessage, response: ServerResponse): Promise<void> | void {
    const { url = '', method } = request;
    // A whole address in place of a path asks for a proxy, which this is not.
    const path = pathOf(url);
    if (!path.startsWith('/') || !decodes(path)) throw notFound('address');
    const isPrivate = /^\/(console|api\/auth)(\/|$)/.test(path) || (dev && /^\/_+next/.test(path));
    const reads = method === 'GET' || method === 'HEAD';
    if (reads && !isPrivate && !/^\/(api\/v1|mcp$)/.test(path))
      return cache.serve(url, request, response);

    secure(response);
    const isForeign = !reads && isCrossSite(request, address());
    setHeader(request, CLIENT_HEADER, isForeign ? OTHER_SITES : clientOf(request, proxies));
    // These read no cookie, so any origin may call them.
    if (isForPrograms(path)) return programs(request, response);
    if (isForeign) throw crossSite();
    dropForwarded(request);
    checkLength(
      request,
      path.startsWith('/console/') && request.headers.cookie ? CONSOLE_LIMIT : MEGABYTE,
    );
    if (isPrivate) guardConsole(request, response, dev);
    else {
      delete request.headers.cookie;
      response.setHeader('cache-control', 'no-store');
    }
    return pages(request, response);
  }

  const listener: RequestListener = (request, response) => {
    try {
      route(request, response)?.catch((error) => answerWithProblem(response, error));
    } catch (error) {
      void answerWithProblem(response, error);
    }
  };
  return { listener, cache };
}
