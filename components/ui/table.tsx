import type { ReactNode } from 'react';
import { Titled } from './titled';

interface Props {
  caption: string;
  /** Keeps the caption for screen readers alone, where a heading just above says the same. */
  hideCaption?: boolean;
  /** With `columns` the children are the rows; without, they are the `<thead>` and `<tbody>`. */
  columns?: ReactNode[];
  /** Roles in the caption and the columns' headings take the site's titles. */
  titled?: boolean;
  className?: string;
  children: ReactNode;
}

/** A table that scrolls sideways where it does not fit, by keyboard too. */
export function Table({ caption, hideCaption, columns, titled, className, children }: Props) {
  return (
    <div className="table-scroll" role="group" aria-label={caption} tabIndex={0}>
      <table className={className}>
        <Titled as="caption" when={Boolean(titled)} className={hideCaption ? 'sr-only' : undefined}>
          {caption}
        </Titled>
        {columns && (
          <thead>
            <tr>
              {columns.map((column, index) => (
                <Titled as="th" key={index} scope="col" when={Boolean(titled)}>
                  {column}
                </Titled>
              ))}
            </tr>
          </thead>
        )}
        {columns ? <tbody>{children}</tbody> : children}
      </table>
    </div>
  );
}
