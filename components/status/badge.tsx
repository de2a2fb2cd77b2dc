import type { Frame } from '@/lib/frame';
import { markerWords } from '@/lib/status/marker';

const FILLS = { neutral: '#1d4a7a', warn: '#7d5000', bad: '#a3261d' };
const PADDING = 7;

/** A guess at the width of words, in which they are then made to fit. East Asian letters are square. */
const widthOf = (words: string) =>
  Math.ceil([...words].reduce((sum, letter) => sum + (letter >= '\u2e80' ? 11 : 5.9), 0));

export function Badge({ frame }: { frame: Pick<Frame, 'marker' | 'example'> }) {
  const { words, tone } = markerWords(frame.marker);
  const label = frame.example ? 'status (fictional)' : 'status';
  const left = widthOf(label) + 2 * PADDING;
  const width = left + widthOf(words) + 2 * PADDING;
  return (
    <svg xmlns="http://www.w3.org/2000/svg" width={width} height="20" role="img">
      <title>{`${label}: ${words}`}</title>
      <rect width={width} height="20" rx="3" fill={FILLS[tone]} />
      <path d={`M3 0H${left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3`} fill="#1f1c18" />
      <g fill="#fff" fontFamily="Helvetica, Arial, sans-serif" fontSize="12">
        <text x={PADDING} y="14" textLength={widthOf(label)}>
          {label}
        </text>
        <text x={left + PADDING} y="14" textLength={widthOf(words)}>
          {words}
        </text>
      </g>
    </svg>
  );
}
