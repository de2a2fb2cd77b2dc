import { inviteCast } from '@/content/example/cast';
import { formatOf } from '@/lib/document/edition';
import { DAY } from '@/lib/time';
import { createSite } from '@/server/site/open';
import { systemClock } from '@/server/site/site';
import type { Location } from '@/server/store/store';
import { PLANT, RESTRICTED } from './ledger';

export const SITE_NAME = 'Trial council';

/** A small site, made two days ago. */
export async function makeSite(location: Location) {
  const source = `# Charter\n\n## Article 1. Scope\n\n1. ${PLANT}Clause applies to all.\n`;
  const { site, architect, link } = await createSite(
    location,
    {
      name: SITE_NAME,
      url: 'http://localhost',
      documents: [{ source, format: formatOf('charter.md') }],
    },
    () => systemClock() - 2 * DAY,
  );
  try {
    const cast = await inviteCast(site, architect);
    const account = { account: architect };
    const { revision, name } = await site.ask('accounts.get', account, cast.architect);
    const email = `${PLANT}Architect@example.org`;
    await site.run(
      'accounts.change',
      { ...account, expects: revision, name, roles: ['architect'], email },
      cast.architect,
    );
    const stub = { title: `${PLANT}Title`, reason: `${PLANT}Reason`, details: RESTRICTED };
    const { id: record } = await site.run('restricted.create', stub, cast.architect);
    const token = async (handle: string, days = 30) =>
      (await site.run('accounts.token', { handle, days }, 'host')).token;
    const tokens = {
      architect: await token('architect'),
      authorized: await token('authorized'),
      reporter: await token('reporter'),
      lapsed: await token('authorized', 1),
    };
    return { architect: cast.architect, record, link, tokens, key: site.verifierKey };
  } finally {
    await site.close();
  }
}

export type Made = Awaited<ReturnType<typeof makeSite>>;
