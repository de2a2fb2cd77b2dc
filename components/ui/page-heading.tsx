import type { ReactNode } from 'react';

interface Props {
  title: ReactNode;
  /** A few words above the title: the section, or the kind of thing this is. */
  eyebrow?: ReactNode;
  /** A sentence or two on what the page holds. */
  children?: ReactNode;
}

export function PageHeading({ title, eyebrow, children }: Props) {
  return (
    <div className="page-heading">
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h1>{title}</h1>
      {children && <div className="lede">{children}</div>}
    </div>
  );
}
