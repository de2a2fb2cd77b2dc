import type { Marker } from '@/lib/status/marker';
import { Overview } from './overview';

export function StatusPanel({ marker, zone }: { marker: Marker; zone: string }) {
  return (
    <div className="status-panel">
      <Overview marker={marker} zone={zone} />
      <p>
        <a href="/status">Full status and its history</a>
      </p>
    </div>
  );
}
