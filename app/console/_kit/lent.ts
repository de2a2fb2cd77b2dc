import { cache } from 'react';
import type { CommandName, QueryName } from '@/server/subjects';
import { ask, modelsIn } from './session';

export const myGrants = cache(() => ask('grants.mine', {}));

/** Whether a grant lets whoever is signed in do this. Only for what to offer: the runner decides. */
export const isLent = async (name: CommandName | QueryName) =>
  (await myGrants()).operations.includes(name);

/** Options for the architect's `relayFor`: the models in a role, and those lent this command of it. */
export async function modelsFor(role: Parameters<typeof modelsIn>[0], operation?: CommandName) {
  const [holders, lent] = await Promise.all([
    modelsIn(role),
    operation ? ask('grants.models', { operation }) : [],
  ]);
  const others = lent.filter(({ id }) => !holders.some(({ value }) => value === id));
  return [...holders, ...others.map(({ id, name }) => ({ value: id, label: `${name} (grant)` }))];
}
