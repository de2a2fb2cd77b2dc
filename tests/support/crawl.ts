const ENTITIES = { '&amp;': '&', '&#x27;': "'", '&quot;': '"', '&lt;': '<', '&gt;': '>' };
export const unescape = (html) =>
  html.replace(/&(amp|#x27|quot|lt|gt);/g, (entity) => ENTITIES[entity]);

/** Follows every link on the site from `starts`. `get` fetches a path; returns each one's response. */
export async function crawl(
  get,
  starts,
  follows = (path) => !/^\/(console|assets|icon)/.test(path),
) {
  const found = new Map();
  const queue = new Set(starts);
  for (const path of queue) {
    const response = await get(path);
    const text = await response.text();
    const headers = Object.fromEntries(response.headers);
    found.set(path, { status: response.status, text, headers });
    const links = [...text.matchAll(/(?:href|src)="(\/[^"#]*)/g)].map(([, href]) => unescape(href));
    if (headers.location) links.push(headers.location.split('#')[0]);
    for (const link of links) if (follows(link)) queue.add(link);
    if (queue.size > 5000) throw new Error(`The links never end, as at ${path}.`);
  }
  return found;
}
