import type { ReactNode } from 'react';
import { Titled } from './titled';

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
      <Titled as="h1" when={Boolean(titled)}>
        {title}
      </Titled>
      {children && (
        <Titled as="div" className="lede" when={Boolean(titled)}>
          {children}
        </Titled>
      )}
    </div>
  );
}
