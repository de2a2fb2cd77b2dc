import { groupsBy } from '@/lib/grouped';
import type { TenureView } from '@/lib/offices/office';
import { laidOut } from '@/lib/offices/timeline';
import { formatDate } from '@/lib/time';

interface Props {
  tenures: TenureView[];
  /** In the order of their lanes. */
  offices: { office: string; title: string }[];
  horizon: number;
  zone: string;
}

const HEADING = 30;
const ROW = 34;
const AXIS = 26;

const percent = (part: number) => `${part.toFixed(2)}%`;

/** Widths are percentages and heights pixels, so the words keep their size on any screen. */
export function Timeline({ tenures, offices, horizon, zone }: Props) {
  if (tenures.length === 0) return null;
  const { from, to, bars } = laidOut(tenures.toReversed(), horizon);
  const barsOf = groupsBy(bars, ({ tenure }) => tenure.office);
  const lanes = offices.flatMap(({ office, title }) => {
    const own = barsOf.get(office);
    return own ? { office, title, own, height: HEADING + own.length * ROW } : [];
  });
  const topOf = (at: number) => lanes.slice(0, at).reduce((sum, { height }) => sum + height, 0);
  const bottom = topOf(lanes.length);
  return (
    <figure>
      <svg
        className="fill-ink font-sans"
        width="100%"
        height={bottom + AXIS}
        fontSize={13}
        role="img"
        aria-label="Who held each office, over time. The table below gives the dates."
      >
        {lanes.map(({ office, title, own }, at) => (
          <g key={office} transform={`translate(0 ${topOf(at)})`}>
            <rect className="fill-rule" width="100%" height={1} />
            <text y={20} fontWeight={600}>
              {title}
            </text>
            {own.map(({ tenure: { tenure, holder, ended }, x, width }, row) => (
              <g key={tenure} transform={`translate(0 ${HEADING + row * ROW})`}>
                <text
                  y={10}
                  {...(x < 55 ? { x: percent(x) } : { x: percent(x + width), textAnchor: 'end' })}
                >
                  {`${holder.name}${ended ? ' (ended)' : ''}`}
                </text>
                <rect
                  className={ended ? 'fill-muted' : 'fill-accent'}
                  {...{ x: percent(x), width: percent(width), y: 15, height: ended ? 5 : 9 }}
                />
              </g>
            ))}
          </g>
        ))}
        <g className="fill-muted" transform={`translate(0 ${bottom})`}>
          <rect width="100%" height={1} />
          <text y={18}>{formatDate(from, zone)}</text>
          <text y={18} x="100%" textAnchor="end">
            {formatDate(to, zone)}
          </text>
        </g>
      </svg>
      <figcaption>A bar runs to the end of its term or, without one, to the edge.</figcaption>
    </figure>
  );
}
