import type { ReactNode } from 'react';
import { Titled } from './titled';

/** Stands in for an empty list. Say what will appear here, and who can add it. */
export function Empty({ children }: { children: ReactNode }) {
  return (
    <Titled as="div" className="empty">
      {children}
    </Titled>
  );
}
