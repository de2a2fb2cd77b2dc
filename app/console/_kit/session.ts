import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { thisRequest } from '@/components/ui/titled';
import { retitled } from '@/lib/appearance/titles';
import { refusalOf } from '@/lib/refusal';
import type { Caller } from '@/server/runner/caller';
import { running } from '@/server/site/current';
import type { CommandName, InputOf, QueryName, ResultOf } from '@/server/subjects';
import { claimedSignIn } from './auth';

/** The site, once there is a request. Waiting for one keeps Next.js from rendering at build time. */
export async function currentSite() {
  await headers();
  return running().site;
}

export const currentCaller = cache(async (): Promise<Caller> => {
  await currentSite();
  return claimedSignIn();
});

async function orLeave<Result>(asking: Promise<Result>): Promise<Result> {
  try {
    // Every page waits here before it renders, so the titles are there for all that is in it.
    const [result] = await Promise.all([asking, siteSettings()]);
    return result;
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    if (refusal.status === 401) redirect('/console/sign-in');
    if (refusal.status === 403) redirect('/console/withheld');
    notFound();
  }
}

/** Asks as whoever is signed in. The query decides what they may see; a refusal leaves the page. */
export async function ask<Name extends QueryName>(
  name: Name,
  input: InputOf<Name>,
): Promise<ResultOf<Name>> {
  return orLeave((await currentSite()).ask(name, input, await currentCaller()));
}

export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

export async function queryString(searchParams: SearchParams): Promise<URLSearchParams> {
  const pairs = Object.entries(await searchParams);
  return new URLSearchParams(
    pairs.flatMap(([name, value = []]) => [value].flat().map((one) => [name, one])),
  );
}

/** Asks with the query string as the input: a list's filters and cursor. */
export async function askFromUrl<Name extends QueryName>(
  name: Name,
  searchParams: SearchParams,
  fixed?: Partial<InputOf<Name>>,
) {
  const input = await orLeave(
    (await currentSite()).readForm(name, await queryString(searchParams)),
  );
  return ask(name, Object.assign(input, fixed));
}

export const whoAmI = cache(() => ask('accounts.me', {}));
export const siteSettings = cache(async () => {
  const settings = await (await currentSite()).ask('settings.get', {});
  thisRequest().titles = settings.titles;
  return settings;
});

/** The metadata of a page whose title names a role. */
export const titledTab = (title: string) => async () => ({
  title: retitled(title, (await siteSettings()).titles),
});

/** Leaves a page whose form the caller could never send. The command decides again when it is sent. */
export async function onlyFor(name: CommandName): Promise<void> {
  await orLeave((await currentSite()).admit(name, await currentCaller()));
}

/** The models that hold a role, as options for a form's `relayFor`. */
export async function modelsIn(role: 'clerk' | 'verifier' | 'member') {
  const holders = await ask('accounts.holders', { role });
  return holders
    .filter(({ nature }) => nature === 'model')
    .map(({ id, name }) => ({ value: id, label: name }));
}
