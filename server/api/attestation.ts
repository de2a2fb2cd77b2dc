import { z } from 'zod';
import { accountNames } from '../accounts/actor';
import { editionOf, publishedDocuments } from '../documents/editions';
import { hashing } from '../documents/page';
import { permissionsOf } from '../grants/lending';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { settings } from '../settings/settings';

/** The current edition of each document, in order of precedence. A withdrawn one has no hash. */
async function bindingEditions(context: Context) {
  return Promise.all(
    (await publishedDocuments(context)).map(async ({ number }) => {
      const { edition } = await editionOf(context, number);
      const sha256 = await context.bodies.public.rendering(edition.sourceBody, hashing);
      return { document: number, edition: edition.number, sha256 };
    }),
  );
}

export const attestation = query({
  summary: 'Who the caller is, what it may do and until when, and the editions that bind it.',
  allow: 'signed-in',
  input: z.object({}),
  async run(context) {
    const { db, self, hooks, now } = context;
    const [site, name, tenures, head, may] = await Promise.all([
      settings(context),
      accountNames(context, [self.id]),
      db.tenure.findMany({
        where: { accountId: self.id, role: { in: self.roles } },
        orderBy: { role: 'asc' },
      }),
      db.head.findUniqueOrThrow({ where: { id: 1 } }),
      permissionsOf(db, self, now),
    ]);
    const guarded = Object.entries(hooks.operations).filter(([, { allow }]) => allow !== 'anyone');
    return {
      time: now,
      site: { name: site.name, url: site.url },
      account: { id: self.id, name: name(self.id), nature: self.nature },
      roles: tenures.map(({ role, until }) => ({ role, until })),
      token: self.scopes ? { scopes: self.scopes, until: self.until } : null,
      may: guarded.filter(([, operation]) => may(operation)).map(([name]) => name),
      boundBy: await bindingEditions(context),
      checkpoint: head.checkpoint,
    };
  },
});
