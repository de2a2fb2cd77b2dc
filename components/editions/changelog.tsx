import { Fragment } from 'react';
import { comparePath, type EditionLine, editionPath, IMPORTED } from '@/lib/document/edition';
import type { NavLink } from '@/lib/frame';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';

export function Links({ links, between = ', ' }: { links: NavLink[]; between?: string }) {
  return links.map(({ href, label }, at) => (
    <Fragment key={href}>
      {at > 0 && between}
      <a href={href}>{label}</a>
    </Fragment>
  ));
}

export function Reissued() {
  return (
    <>
      It has since been <a href="/withdrawals">reissued with redactions</a>.
    </>
  );
}

export function Changelog({ lines, zone }: { lines: EditionLine[]; zone: string }) {
  return (
    <ol className="entries">
      {lines.map(({ entry, document, number, time, review, summary, motions, reissued }) => (
        <li key={entry}>
          <p className="eyebrow">
            <Time at={time} zone={zone} dateOnly />
          </p>
          <h2>
            <a href={editionPath(document.number, number)}>
              {document.name}, edition {number}
            </a>
          </h2>
          {review === null && <p>{IMPORTED}</p>}
          {summary.state !== 'none' && (
            <p>
              <RecordText text={summary} />
            </p>
          )}
          <p className="meta">
            {motions.length > 0 && (
              <>
                Under <Links links={motions} />.{' '}
              </>
            )}
            {number > 1 && (
              <>
                <a href={comparePath(document.number, number - 1, number)}>
                  What changed from edition {number - 1}
                </a>
                .{' '}
              </>
            )}
            {reissued && <Reissued />}
          </p>
        </li>
      ))}
    </ol>
  );
}
