import Big from 'big.js';
import { textOr, type Text } from '@/lib/bodies/text';
import type { PassRate } from './pass-rates';
import type { CHANGES, FLAGS, SAFETY_EVENTS, SessionRecord, SettledBy } from './record';

export const SETTLED_WORDS: Record<SettledBy, string> = {
  approvals: 'Settled by approvals',
  favorites: 'Settled by favorites',
  tests: 'Settled by the tests',
  person: 'Left to a person',
  'safety-hold': 'Stopped on safety grounds',
};

export const CHANGE_WORDS: Record<(typeof CHANGES)[number], string> = {
  'new-evidence': 'new evidence',
  'missed-evidence': 'evidence it had missed',
  correction: 'a factual correction',
  interpretation: 'a changed interpretation',
};

export const FLAG_WORDS: Record<(typeof FLAGS)[number], string> = {
  'false-claim': 'Disproved by the tests',
  'made-up-evidence': 'Made-up evidence',
  suspicious: 'Suspicious',
};

export const SAFETY_WORDS: Record<(typeof SAFETY_EVENTS)[number], string> = {
  decline: 'Declined on safety grounds',
  'blocked-action': 'An action was blocked',
  'removed-post': 'A post was removed',
  other: 'Another safety event',
};

export const titleOf = ({ title }: { title: Text }) => textOr(title, 'An erased session');

const and = new Intl.ListFormat('en-GB');
export const listed = (words: string[]) => and.format(words);

export const memberName = ({ members }: Pick<SessionRecord, 'members'>, id: string) =>
  members.find((member) => member.id === id)?.name ?? id;

/** Never rounded: a bill may pass its limit by less than a cent. */
export function money(amount: Big.BigSource, currency: string): string {
  const exact = Big(amount).round(12);
  return `${exact.round(2).eq(exact) ? exact.toFixed(2) : exact.toFixed()} ${currency}`;
}

/** Rounded down, so that "100%" means that nothing failed. */
export const percent = ({ passed, total }: PassRate) =>
  `${Math.floor((passed * 1000) / total) / 10}%`;
