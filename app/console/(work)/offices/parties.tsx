import { cache, type ReactNode } from 'react';
import type { Holder } from '@/server/accounts/actor';
import { ask, whoAmI } from '../../_kit/session';

const accounts = cache(() => ask('offices.candidates', {}));

export const isArchitect = async () => (await whoAmI()).roles.includes('architect');

export const REVIEWED = 'Public after review.';

export async function holderOptions(fits: (account: Holder) => boolean) {
  return (await accounts()).filter(fits).map(({ id, name, nature }) => ({
    value: id,
    label: nature === 'person' ? name : `${name} (${nature})`,
  }));
}

/** How whoever is signed in can act as an account: it is theirs, or a model that they relay for. */
export async function actingFor(account: string | undefined) {
  if (account === (await whoAmI()).id) return { fixed: {}, words: '' };
  const model = (await accounts()).find(({ id, nature }) => id === account && nature === 'model');
  if (!model || !(await isArchitect())) return null;
  return { fixed: { relayFor: model.id }, words: `, relayed for ${model.name}` };
}

export function Folded({ summary, children }: { summary: string; children: ReactNode }) {
  return (
    <details>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}
