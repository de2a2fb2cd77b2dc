import { SIGN_IN_HANDLES } from '@/content/example/cast';
import type { Site } from '@/server/site/site';

/** Not through `console`, which a server keeps for its log. */
export async function printExampleLinks(site: Site, address: string): Promise<void> {
  process.stdout.write('Sign in to the fictional example. Each link works once:\n');
  for (const handle of SIGN_IN_HANDLES) {
    // Someone who is trying the example may have revoked the account.
    if (!(await site.store.reader.credential.findUnique({ where: { handle } }))) continue;
    const { link } = await site.run('accounts.link', { handle }, 'host');
    process.stdout.write(`  ${handle.padEnd(12)} ${address}${link}\n`);
  }
}
