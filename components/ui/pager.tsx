import { withQuery, type Query } from '@/lib/frame';

interface Props {
  path: string;
  /** The page's present query. Its filters carry over, and its `cursor` shows this is a later page. */
  query?: Query;
  next: string | number | null;
}

export function Pager({ path, query = {}, next }: Props) {
  const { cursor, ...filters } = query;
  const later = cursor !== undefined && cursor !== null;
  if (!later && next === null) return null;
  return (
    <nav className="pager" aria-label="Pages">
      {later && <a href={withQuery(path, filters)}>First page</a>}
      {next !== null && (
        <a href={withQuery(path, { ...filters, cursor: next })} rel="next">
          Next page
        </a>
      )}
    </nav>
  );
}
