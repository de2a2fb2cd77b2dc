import { Feed } from 'feed';

export interface FeedItem {
  /** Unique, and the same for as long as it is the same item. */
  id: string;
  path: string;
  title: string;
  time: number;
  /** Plain words, a paragraph each. */
  paragraphs: string[];
}

/** XML cannot carry control characters at all, even escaped. */
const legal = (text: string) => text.toWellFormed().replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, ' ');
/** The library marks titles and contents as HTML, and leaves escaping them to its caller. */
const escaped = (text: string) =>
  legal(text).replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export function atomFeed(site: { title: string; url: string }, items: FeedItem[]): string {
  const newest = items.toSorted((a, b) => b.time - a.time);
  const feed = new Feed({
    id: `${site.url}/feed.xml`,
    title: legal(site.title),
    author: { name: legal(site.title) },
    link: `${site.url}/changelog`,
    feedLinks: { atom: `${site.url}/feed.xml` },
    updated: new Date((newest[0]?.time ?? 0) * 1000),
    generator: false,
  });
  for (const { id, path, title, time, paragraphs } of newest) {
    feed.addItem({
      id: `urn:onrecord:${id}`,
      link: site.url + path,
      title: escaped(title),
      date: new Date(time * 1000),
      content: paragraphs.map((words) => `<p>${escaped(words)}</p>`).join(''),
    });
  }
  return feed.atom1();
}
