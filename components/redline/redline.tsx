import type { Citation, ClauseChange, Redline as Rows, Unchanged } from '@/lib/editions/redline';
import { changeLabel, changeWords } from '@/lib/editions/redline-text';
import { counted } from '@/lib/words';
import { Notice } from '../ui/notice';
import { Pager } from '../ui/pager';
import { Runs } from './runs';

interface Props {
  rows: Rows;
  /** The address of the newer text, to which clause names link. */
  href?: string;
  /** For those who check a draft: offers the source of every clause that changed. */
  withSource?: boolean;
  /** Shows the rows a page at a time, from the row `cursor` on. `path` serves the other pages. */
  paged?: { path: string; cursor?: number };
}

/** Tens of thousands, with their sources, hold up the server for seconds and a browser for longer. */
const ROWS_A_PAGE = 1000;

export function Redline({ rows, href, withSource = false, paged }: Props) {
  const changes = rows.filter((row) => row.state !== 'unchanged');
  if (changes.length === 0) return <p className="redline-key">The two texts read the same.</p>;
  const from = paged?.cursor ?? 0;
  const to = paged ? Math.min(from + ROWS_A_PAGE, rows.length) : rows.length;
  const shown = rows.slice(from, to);
  const count = (some: Rows) => some.filter(({ state }) => state !== 'unchanged').length;
  const before = count(rows.slice(0, from));
  return (
    <div className="redline">
      <p className="redline-key">
        {summaryOf(changes)}. <ins>New words are underlined</ins> and{' '}
        <del>old words are struck out</del>.
      </p>
      {shown.length < rows.length && (
        <Notice tone="warn" title="The changes take several pages">
          This one has {before + 1} to {before + count(shown)} of {changes.length}.
        </Notice>
      )}
      {shown.map((row, index) =>
        row.state === 'unchanged' ? (
          <Folded key={index} row={row} href={href} />
        ) : (
          <Change key={index} row={row} href={href} withSource={withSource} />
        ),
      )}
      {paged && (
        <Pager
          path={paged.path}
          query={{ cursor: paged.cursor }}
          next={to < rows.length ? to : null}
        />
      )}
    </div>
  );
}

function summaryOf(changes: ClauseChange[]): string {
  const counts = new Map<string, number>();
  for (const word of changes.flatMap(changeWords)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const parts = [...counts].map(([word, count]) => `${count} ${word}`);
  return `${counted(changes.length, 'clause differs', 'clauses differ')}: ${parts.join(', ')}`;
}

function Name({ clause, href }: { clause: Citation; href?: string }) {
  return href ? <a href={`${href}#${clause.anchor}`}>{clause.label}</a> : clause.label;
}

function Folded({ row, href }: { row: Unchanged; href?: string }) {
  return (
    <p className="redline-unchanged">
      Unchanged: <Name clause={row.first} href={href} />
      {row.count > 1 && (
        <>
          {' to '}
          <Name clause={row.last} href={href} /> ({row.count} clauses)
        </>
      )}
    </p>
  );
}

function Change({ row, href, withSource }: { row: ClauseChange } & Omit<Props, 'rows'>) {
  const { now, was, source, unseen } = row;
  return (
    <div className="redline-clause">
      <p className="redline-name">
        <strong>{now ? <Name clause={now} href={href} /> : changeLabel(row)}</strong>{' '}
        {changeWords(row).join(', ')}
        {row.renumbered && `; it was ${was?.label}`}
      </p>
      <p className="redline-words">
        <Runs runs={row.words} />
      </p>
      {source && (unseen || withSource) && (
        <details open={unseen && (withSource || row.state === 'same words')}>
          <summary>{unseen ? 'Source: links or markup differ too' : 'Source'}</summary>
          <p className="redline-source">
            <Runs runs={source} />
          </p>
        </details>
      )}
    </div>
  );
}
