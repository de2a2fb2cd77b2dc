import type { ReactNode } from 'react';

interface Props {
  title: ReactNode;
  /** A few words above the title: the section, or the kind of thing this is. */
  eyebrow?: ReactNode;
  /** A sentence or two on what the page holds. */
  children?: ReactNode;
  /** Its words are the product's, so roles in them take the site's titles. */
  titled?: boolean;
}

export function PageHeading({ title, eyebrow, titled, children }: Props) {
  return (
    <div className="page-heading">
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h1 data-titled={titled}>{title}</h1>
      {children && (
        <div className="lede" data-titled={titled}>
          {children}
        </div>
      )}
    </div>
  );
}
