// Where each address of the site lies among a mirror's files.
import { hash } from 'node:crypto';
import { posix } from 'node:path';

/** The page that stands for whatever only the server can do. */
export const NEEDS_SERVER = '/needs-the-server';

const SERVER_ONLY = /^\/(console|api|mcp|healthz|search|errata\/report)(\/|$)/;
const FILE = /\.[a-z][\w-]*$|^\/log\/(checkpoint$|tile\/|bodies\/)/;
const ASSET = /^\/(assets\/[^/]+|icon\.svg|mirror\.js)$/;

/** A name that every system can store, and that leads nowhere but down. */
export const isSafePath = (file: string) =>
  file.split('/').every((name) => /^[^\p{Cc}\\<>:"|?*]{1,200}$/u.test(name) && !name.endsWith('.'));

export const isAsset = (path: string) => ASSET.test(path);

export interface Place {
  /** What to ask the site for. */
  address: string;
  file: string;
}

function decoded(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return '';
  }
}

/**
 * Null for what a mirror does not hold. A list keeps all its pages, also under one filter at a
 * time: the combinations of several would multiply.
 */
export function placeOf({ pathname, searchParams }: URL): Place | null {
  const path = pathname.replace(/(.)\/$/, '$1');
  const query = new URLSearchParams(
    isAsset(path) ? [] : [...searchParams].filter(([, value]) => value),
  );
  query.sort();
  const filters = [...query.keys()].filter((name) => name !== 'cursor');
  // Unfiltered, the log's timeline leaves out the views, of which there is no end.
  if (SERVER_ONLY.test(path) || filters.length > (path === '/log' ? 0 : 1)) return null;

  const variant = query.size > 0 ? `page-${hash('sha256', query.toString()).slice(0, 16)}` : '';
  const { dir, base } = posix.parse(decoded(path));
  const parts = FILE.test(path) ? [dir, variant, base] : [dir, base, variant, 'index.html'];
  const file = parts
    .filter((part) => part && part !== '/')
    .join('/')
    .replace(/^\//, '');
  if (!decoded(path) || !isSafePath(file)) return null;
  return { address: query.size > 0 ? `${path}?${query.toString()}` : path, file };
}

/** A relative link, which holds under any sub-path. A page is named by its folder. */
export function linkTo(file: string, from: string): string {
  const up = '../'.repeat(from.split('/').length - 1) || './';
  return (
    up +
    file
      .replace(/(^|\/)index\.html$/, '$1')
      .split('/')
      .map(encodeURIComponent)
      .join('/')
  );
}
