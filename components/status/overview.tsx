import { WAYS } from '@/lib/status/entry';
import { STALE_AFTER, type ClauseCounts, type Marker } from '@/lib/status/marker';
import { DAY } from '@/lib/time';
import { capitalised, counted } from '@/lib/words';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';

/** All that the marker knows, as its panel, the home page and /status show it. */
export function Overview({ marker, zone }: { marker: Marker; zone: string }) {
  const { headline, summary, asOf, gates, notices } = marker;
  return (
    <>
      <p className="status-headline">
        {headline ?? 'No overall status has been published yet'}{' '}
        {marker.stale && <Tag tone="warn">stale</Tag>}{' '}
        {marker.underReview && <Tag tone="warn">under review</Tag>}
      </p>
      {summary && (
        <p>
          <RecordText text={{ state: 'shown', text: summary }} />
        </p>
      )}
      {notices.length > 0 && (
        <ul className="status-notices">
          {notices.map(({ text, href }) => (
            <li key={text + href}>
              <a href={href}>{capitalised(text)}</a>
            </li>
          ))}
        </ul>
      )}
      {marker.counts.tracked > 0 && <Counts counts={marker.counts} />}
      <Titled as="p" className="meta">
        {marker.counts.tracked > 0 && `${counted(marker.counts.tracked, 'clause')} tracked. `}
        {gates.total > 0 && `Launch gates met: ${gates.met} of ${gates.total}. `}
        {asOf === null ? (
          'The clerk drafts it, and it appears here once it has been reviewed.'
        ) : (
          <>
            As of <Time at={asOf} zone={zone} />. This is a reviewed report, not a live reading. It
            turns stale after {STALE_AFTER / DAY} days.
          </>
        )}
      </Titled>
    </>
  );
}

function Counts({ counts }: { counts: ClauseCounts }) {
  return (
    <dl className="status-counts">
      {WAYS.map((way) => (
        <div key={way}>
          <dt>{capitalised(way)}</dt>
          <dd>
            <b>{counts[way]}</b> of {counts.tracked}
            <svg viewBox={`0 0 ${counts.tracked} 1`} preserveAspectRatio="none" aria-hidden>
              <rect width={counts[way]} height="1" />
            </svg>
          </dd>
        </div>
      ))}
    </dl>
  );
}
