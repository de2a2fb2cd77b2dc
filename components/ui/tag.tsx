import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

interface Props {
  tone?: Tone;
  titled?: boolean;
  children: ReactNode;
}

/** A state, as a word. The tone only repeats what the word says. */
export function Tag({ tone = 'neutral', titled, children }: Props) {
  return (
    <span className={`tag tone-${tone}`} data-titled={titled}>
      {children}
    </span>
  );
}
