// Sitemaps, as sitemaps.org gives them.

export const SITEMAP_SECTIONS = ['pages', 'votes', 'errata'] as const;
export type SitemapSection = (typeof SITEMAP_SECTIONS)[number];

/** The protocol allows 50,000 addresses in one file. Fewer keep each one quick to make. */
export const SITEMAP_PART = 500;

/** At the root, because a sitemap may list only what is at or below its own folder. */
export const sitemapPath = (section: SitemapSection, part: number) =>
  `/sitemap-${section}-${part}.xml`;

export function readSitemapPath(path: string) {
  const [, name, part] = /^\/sitemap-(\w+)-([1-9]\d{0,5})\.xml$/.exec(path) ?? [];
  const section = SITEMAP_SECTIONS.find((one) => one === name);
  return section && { section, part: Number(part) };
}

export const escapedXml = (text: string) =>
  text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const listing = (root: string, item: string) => (url: string, paths: string[]) =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">`,
    ...paths.map((path) => `<${item}><loc>${escapedXml(url + path)}</loc></${item}>`),
    `</${root}>\n`,
  ].join('\n');

export const sitemapIndex = listing('sitemapindex', 'sitemap');
export const sitemap = listing('urlset', 'url');
