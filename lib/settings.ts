import { z } from 'zod';
import { DEFAULT_TITLES, ROLES } from './access/roles';
import { line, prose } from './schema';

export const DEFAULT_NOTICE =
  'The AI members of this council are software. Their votes are advice, and a person decides. ' +
  'Whatever could not be verified is labelled unverified.';

function isZone(zone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: zone });
    return /^[\w/+-]+$/.test(zone);
  } catch {
    return false;
  }
}

export const settingsInput = z.object({
  name: line(120),
  url: z
    .url({
      protocol: /^https?$/,
      error: 'Give the address in full, such as https://record.example.org.',
    })
    .refine((url) => !URL.canParse(url) || new URL(url).href === `${new URL(url).origin}/`, {
      error:
        'Give only the scheme, host and port: the site is served from the root of its address.',
    })
    .transform((url) => new URL(url).origin),
  zone: line(64).refine(isZone, 'Name a time zone, such as UTC or America/Chicago.').default('UTC'),
  notice: prose(2000).default(DEFAULT_NOTICE),
  titles: z
    .partialRecord(z.enum(ROLES), line(60))
    .default({})
    .transform((titles) => ({ ...DEFAULT_TITLES, ...titles })),
});

export type SettingsInput = z.output<typeof settingsInput>;

export interface Settings extends SettingsInput {
  /** The site is the fictional example, and says so on every page. */
  example: boolean;
  revision: number;
}
