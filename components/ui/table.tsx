import type { ReactNode } from 'react';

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
        <caption data-titled={titled} className={hideCaption ? 'sr-only' : undefined}>
          {caption}
        </caption>
        {columns && (
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th key={index} scope="col" data-titled={titled}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
        )}
        {columns ? <tbody>{children}</tbody> : children}
      </table>
    </div>
  );
}
