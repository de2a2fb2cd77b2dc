import { z } from 'zod';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { refuse } from '@/lib/refusal';
import { line } from '@/lib/schema';
import { settingsInput } from '@/lib/settings';
import { createAccount } from '../accounts/account';
import { issueLink } from '../accounts/passes';
import { command } from '../runner/operation';
import { setSettings } from '../settings/settings';

export const siteExists = (where: string) =>
  refuse(
    'site.exists',
    `There is a site in ${where} already, and a site is never overwritten.`,
    'To make another, set ONRECORD_DATA to a new folder, and DATABASE_URL, if set, to an empty database.',
  );

export const create = command({
  summary: 'Begins the log with the site’s settings and its architect.',
  allow: [],
  host: true,
  input: settingsInput.extend({
    architect: line(120).default(DEFAULT_TITLES.architect),
    example: z.boolean().default(false),
  }),
  async run(act, input) {
    if (await act.db.entry.findFirst({ select: { index: true } }))
      throw siteExists('this database');
    setSettings(act, input, input.example);
    const architect = await createAccount(act, {
      handle: 'architect',
      nature: 'person',
      name: input.architect,
      roles: ['architect'],
      until: {},
    });
    return { architect: architect.id, link: issueLink(act, architect) };
  },
});
