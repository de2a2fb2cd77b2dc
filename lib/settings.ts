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

/** The language, script and region of a BCP 47 tag. */
export const LANGUAGE_TAG = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/;
export const DEFAULT_LANGUAGE = 'en';

function languageTag(typed: string): string {
  try {
    const { baseName, language } = new Intl.Locale(typed.replaceAll('_', '-'));
    return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(language)
      ? baseName
      : '';
  } catch {
    return '';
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
  accent: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^#?([0-9a-fA-F]{3}){1,2}$/, 'Give a colour as a hex code, such as #7a1d3c.')
    .transform((typed) => typed.replace('#', ''))
    .transform((hex) => `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}`)
    .nullable()
    .default(null)
    .describe('The colour of links and buttons. It is darkened or lightened until it can be read.'),
  language: line(35)
    .transform(languageTag)
    .refine((tag) => LANGUAGE_TAG.test(tag), 'Give a language’s code, such as de or pt-BR.')
    .default(DEFAULT_LANGUAGE)
    .describe('The language that the documents are written in.'),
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
