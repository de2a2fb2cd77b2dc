import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { unknownSettings } from './mistyped';

const whole = (least: number, most: number) => {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
};
const address = (schemes: RegExp, error: string) =>
  z.string().regex(schemes, { error, abort: true }).optional();

/** Whoever could read or change the traffic with a provider could sign in as anyone. */
const isIssuer = (issuer: string) =>
  URL.canParse(issuer) &&
  /^(https:\/\/[^/?#@\s]+|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?)(\/[^?#\s]*)?$/.test(
    issuer,
  ) &&
  !issuer.includes('/.well-known/');

const PROVIDER = ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'] as const;

const schema = z
  .object({
    ONRECORD_DATA: z.string().default('data'),
    DATABASE_URL: address(
      /^postgres(ql)?:\/\//,
      'must start with postgresql://, or be unset for SQLite',
    ),
    PORT: whole(1, 65_535).default(3000),
    HOST: z.string().default('127.0.0.1'),
    ONRECORD_PROXIES: whole(0, 9).default(0),
    // Read by `backup` and `restore`, with its spaces.
    ONRECORD_PASSPHRASE: z.string().optional(),
    SMTP_URL: address(/^smtps?:\/\//, 'must start with smtp:// or smtps://').refine(
      (url) => !url || URL.canParse(url),
      'is not an address; in a password, write # as %23, / as %2F and ? as %3F',
    ),
    MAIL_FROM: z.string().includes('@', { error: 'must be an e-mail address' }).optional(),
    OIDC_ISSUER: z
      .string()
      .trim()
      .refine(isIssuer, 'must be the issuer’s https:// address, without /.well-known/…')
      .optional(),
    OIDC_CLIENT_ID: z.string().trim().optional(),
    OIDC_CLIENT_SECRET: z.string().trim().optional(),
    OIDC_NAME: z.string().trim().optional(),
  })
  .superRefine((set, context) => {
    const given = PROVIDER.find((name) => set[name]);
    for (const name of PROVIDER)
      if (given && !set[name])
        context.addIssue({ code: 'custom', path: [name], message: `must be set when ${given} is` });
  })
  .refine((set) => !set.SMTP_URL || set.MAIL_FROM, {
    path: ['MAIL_FROM'],
    error: 'must be set when SMTP_URL is',
  });

export function readEnvironment(variables = process.env) {
  // A file of settings that was saved on Windows leaves a carriage return on each.
  const given = Object.fromEntries(
    Object.entries(variables).flatMap(([name, value]) =>
      value?.trim() ? [[name, value.trim()]] : [],
    ),
  );
  const parsed = schema.safeParse(given);
  const unknown = unknownSettings(given, Object.keys(schema.shape));
  const problems = [
    ...unknown.flatMap(({ name, meant }) =>
      meant ? `${name} is not a setting. Did you mean ${meant}?` : [],
    ),
    ...(parsed.error?.issues ?? []).map(({ path, message }) => `${path.join()} ${message}.`),
  ];
  if (!parsed.success || problems.length > 0) {
    throw refuse(
      'environment',
      problems.join(' '),
      'Correct the setting and run the command again.',
    );
  }
  const set = parsed.data;
  return {
    /** Variables that are named like settings, and are none. */
    unknown: unknown.map(({ name }) => name),
    folder: set.ONRECORD_DATA,
    databaseUrl: set.DATABASE_URL,
    port: set.PORT,
    host: set.HOST,
    proxies: set.ONRECORD_PROXIES,
    mail: set.SMTP_URL && set.MAIL_FROM ? { url: set.SMTP_URL, from: set.MAIL_FROM } : null,
    provider: set.OIDC_ISSUER
      ? {
          issuer: set.OIDC_ISSUER,
          clientId: set.OIDC_CLIENT_ID,
          clientSecret: set.OIDC_CLIENT_SECRET,
          name: set.OIDC_NAME || new URL(set.OIDC_ISSUER).host,
        }
      : null,
  };
}

export type Environment = ReturnType<typeof readEnvironment>;

/** Where a browser on this machine reaches the server. */
export function localAddress({ host, port }: Pick<Environment, 'host' | 'port'>): string {
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}
