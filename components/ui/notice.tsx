import type { ReactNode } from 'react';
import type { Tone } from './tag';

interface Props {
  tone?: Tone;
  title?: ReactNode;
  titled?: boolean;
  children?: ReactNode;
}

export function Notice({ tone = 'accent', title, titled, children }: Props) {
  return (
    <div className={`notice tone-${tone}`} role="note" data-titled={titled}>
      {title && <strong className="notice-title">{title}</strong>}
      {children}
    </div>
  );
}
