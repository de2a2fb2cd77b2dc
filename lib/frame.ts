import type { Titles } from './appearance/titles';
import type { Marker } from './status/marker';

export interface NavLink {
  href: string;
  label: string;
}

export interface GroupedLink extends NavLink {
  /** The heading that it stands under, if any. */
  group: string;
}

/** A link to a clause, with the id that the clause keeps from edition to edition. */
export interface ClauseLink extends NavLink {
  id: string;
}

/** What every public page shows around its own content. */
export interface Frame {
  siteName: string;
  url: string;
  zone: string;
  example: boolean;
  accent: string | null;
  titles: Titles;
  nav: NavLink[];
  stylesheet: string;
  marker: Marker;
}

/** Of the picture beside a shared link, in pixels. */
export const CARD_SIZE = { width: 1200, height: 630 };

/** These have no link of their own, and are reached from Offices. */
const UNDER_OFFICES = /^(\/console)?\/(?:grants|handover)(?=\/|$)/;

/** The link whose section holds `path`: the longest that leads to it or to a page above it. */
export function currentLink(nav: NavLink[], path: string): NavLink | undefined {
  const section = path.replace(UNDER_OFFICES, '$1/offices');
  return nav
    .filter(({ href }) => section === href || section.startsWith(`${href}/`))
    .sort((a, b) => b.href.length - a.href.length)[0];
}

export type Query = Record<string, string | number | null | undefined>;

/** An address with those parts of `query` that have a value. */
export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null && value !== '') search.set(name, String(value));
  }
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}
