import type { ReactNode } from 'react';

export type Fact = readonly [label: string, value: ReactNode];

/** Labelled values. One whose value is null, undefined or false is left out. */
export function Facts({ items }: { items: readonly Fact[] }) {
  const given = items.filter(
    ([, value]) => value !== null && value !== undefined && value !== false,
  );
  return (
    <dl className="facts">
      {given.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
