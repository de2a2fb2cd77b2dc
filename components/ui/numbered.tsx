import type { ReactNode } from 'react';

/** Where a list stands, which is the console or the public site. Each item's page is below it. */
export interface Placed {
  path: string;
  zone: string;
}

interface Row {
  number: number;
  label: ReactNode;
  tags: ReactNode;
  summary?: ReactNode;
  meta: ReactNode;
}

/** Things that each have a numbered page below `path`. */
export function Numbered({ path, rows }: { path: string; rows: Row[] }) {
  return (
    <ul className="entries">
      {rows.map(({ number, label, tags, summary, meta }) => (
        <li key={number}>
          <p>
            <a href={`${path}/${number}`}>{label}</a> {tags}
          </p>
          {summary && <p>{summary}</p>}
          <p className="meta">{meta}</p>
        </li>
      ))}
    </ul>
  );
}
