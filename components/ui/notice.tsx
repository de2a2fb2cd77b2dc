import type { ReactNode } from 'react';
import type { Tone } from './tag';
import { Titled } from './titled';

interface Props {
  tone?: Tone;
  title?: ReactNode;
  titled?: boolean;
  children?: ReactNode;
}

export function Notice({ tone = 'accent', title, titled, children }: Props) {
  return (
    <Titled as="div" className={`notice tone-${tone}`} role="note" when={Boolean(titled)}>
      {title && (
        <Titled as="strong" when={Boolean(titled)} className="notice-title">
          {title}
        </Titled>
      )}
      {children}
    </Titled>
  );
}
