import { markerWords, type Marker } from '@/lib/status/marker';
import { StatusPanel } from './panel';

/** The corner marker. It sits in the masthead, not over the page, so that it covers no text. */
export function StatusMarker({ marker, zone }: { marker: Marker; zone: string }) {
  const { words, tone } = markerWords(marker);
  return (
    <details className={`marker tone-${tone}`}>
      <summary>Status: {words}</summary>
      <StatusPanel marker={marker} zone={zone} />
    </details>
  );
}
