import type { ReactNode } from 'react';

/** Stands in for an empty list. Say what will appear here, and who can add it. */
export function Empty({ children }: { children: ReactNode }) {
  return (
    <div className="empty" data-titled>
      {children}
    </div>
  );
}
