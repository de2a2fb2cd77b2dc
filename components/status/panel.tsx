import type { ReactNode } from 'react';
import type { Marker } from '@/lib/status/marker';
import { Overview } from './overview';

interface Props {
  marker: Marker;
  zone: string;
  /** A heading. */
  children?: ReactNode;
}

export function StatusPanel({ marker, zone, children }: Props) {
  return (
    <div className="status-panel">
      {children}
      <Overview marker={marker} zone={zone} />
      <a href="/status">Full status and its history</a>
    </div>
  );
}
