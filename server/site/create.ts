import { z } from 'zod';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { refuse } from '@/lib/refusal';
import { line } from '@/lib/schema';
import { settingsInput } from '@/lib/settings';
import { createAccount } from '../accounts/account';
import { issueLink } from '../accounts/passes';
import { importDocument, importedDocument, parseImported } from '../documents/publish';
import { command } from '../runner/operation';
import { setSettings } from '../settings/settings';

export const siteExists = (where: string) =>
  refuse(
    'site.exists',
    `There is a site in ${where} already, and a site is never overwritten.`,
    'To make another, set ONRECORD_DATA to a new folder, and DATABASE_URL, if set, to an empty database.',
  );

export const create = command({
  summary: 'Begins the log with the site’s settings, its architect and its documents.',
  does: 'grant',
  allow: [],
  host: true,
  input: settingsInput.extend({
    architect: line(120).default(DEFAULT_TITLES.architect),
    example: z.boolean().default(false),
    /** Texts that are public already, in order of precedence. The first is the constitution. */
    documents: z.array(importedDocument).max(50).default([]),
    name: settingsInput.shape.name.optional(),
  }),
  prepare: ({ documents }) => parseImported(documents),
  async run(act, input, documents) {
    if (await act.db.entry.findFirst({ select: { index: true } }))
      throw siteExists('this database');
    const name = input.name ?? line(120).catch('Public record').parse(documents[0]?.parsed.title);
    setSettings(act, { ...input, name }, input.example);
    const architect = await createAccount(act, {
      handle: 'architect',
      nature: 'person',
      name: input.architect,
      roles: ['architect'],
      until: {},
    });
    for (const document of documents) await importDocument(act, document);
    const warnings = documents.map(({ parsed }) => parsed.warnings.length);
    return { architect: architect.id, link: issueLink(act, architect), warnings };
  },
});
