import type { ReactNode } from 'react';
import type { Tone } from './tag';

interface Props {
  tone?: Tone;
  title?: ReactNode;
  children?: ReactNode;
}

export function Notice({ tone = 'accent', title, children }: Props) {
  return (
    <div className={`notice tone-${tone}`} role="note">
      {title && <strong className="notice-title">{title}</strong>}
      {children}
    </div>
  );
}
