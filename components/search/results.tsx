import type { Hit } from '@/lib/search/search';
import type { Snippet } from '@/lib/search/snippet';

export function Marked({ text, marks }: Snippet) {
  return [
    ...marks.flatMap(({ start, end }, at) => [
      text.slice(marks[at - 1]?.end ?? 0, start),
      <mark key={start}>{text.slice(start, end)}</mark>,
    ]),
    text.slice(marks.at(-1)?.end ?? 0),
  ];
}

export function SearchResults({ hits }: { hits: Hit[] }) {
  return (
    <ol className="entries">
      {hits.map((hit) => (
        <li key={hit.href}>
          <p className="eyebrow">{hit.source}</p>
          <h2>
            <a href={hit.href}>
              <Marked {...hit.heading} />
            </a>
          </h2>
          <p dir="auto">
            <Marked {...hit.snippet} />
          </p>
        </li>
      ))}
    </ol>
  );
}
