import type { ReactNode } from 'react';
import { Titled } from './titled';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

interface Props {
  tone?: Tone;
  titled?: boolean;
  children: ReactNode;
}

/** A state, as a word. The tone only repeats what the word says. */
export function Tag({ tone = 'neutral', titled, children }: Props) {
  return (
    <Titled className={`tag tone-${tone}`} when={Boolean(titled)}>
      {children}
    </Titled>
  );
}
