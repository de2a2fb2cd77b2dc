import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  randomBytes,
  sign,
} from 'node:crypto';
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Signer } from '@/lib/log/note';
import { refuse } from '@/lib/refusal';
import { inFolder, replaceFile } from './files';
import { newSecret } from './ids';

const keySchema = z.object({
  origin: z.string(),
  /** The log's Ed25519 key, as PKCS #8 PEM. */
  signingKey: z.string().refine(isEd25519),
});
export type LogKey = z.infer<typeof keySchema>;

export const secretsSchema = keySchema.extend({
  /** Protects console sessions. */
  sessionKey: z.string(),
  /** Encrypts what Next.js puts into forms. */
  formKey: z.string(),
  /** Held during a change of key, so that a crash on either side of the commit loses neither. */
  next: keySchema.optional(),
});
export type Secrets = z.infer<typeof secretsSchema>;

function isEd25519(pem: string): boolean {
  try {
    return createPrivateKey(pem).asymmetricKeyType === 'ed25519';
  } catch {
    return false;
  }
}

export const secretsFile = (folder: string) => path.resolve(folder, 'secrets.json');

const jsonOf = (secrets: Secrets) => `${JSON.stringify(secrets, null, 2)}\n`;

export function newLogKey(origin: string): LogKey {
  const { privateKey } = generateKeyPairSync('ed25519');
  return { origin, signingKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString() };
}

export function createSecrets(folder: string, origin: string): Secrets {
  const formKey = randomBytes(32).toString('base64');
  const secrets = { ...newLogKey(origin), sessionKey: newSecret(), formKey };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeFileSync(secretsFile(folder), jsonOf(secrets), { flag: 'wx', mode: 0o600, flush: true });
  return secrets;
}

export const replaceSecrets = (folder: string, secrets: Secrets) =>
  replaceFile(secretsFile(folder), jsonOf(secrets));

/** Throws for a folder that may not be read, which must not pass for one with no site in it. */
export const hasSecrets = (folder: string) =>
  inFolder(folder, () => {
    // Unlike statSync on Node 24, this tells a file in the folder's place from nothing.
    if (existsSync(folder)) accessSync(folder + path.sep, constants.F_OK);
    return statSync(secretsFile(folder), { throwIfNoEntry: false }) !== undefined;
  });

export function readSecrets(folder: string): Secrets {
  const file = secretsFile(folder);
  if (!hasSecrets(folder)) {
    const why = existsSync(folder) ? 'it has no secrets.json' : 'the folder does not exist';
    throw refuse(
      'site.missing',
      `There is no site in ${path.dirname(file)}: ${why}.`,
      'Create one with `onrecord init`, or set ONRECORD_DATA to the folder that holds yours.',
    );
  }
  const text = inFolder(folder, () => readFileSync(file, 'utf8'));
  try {
    return secretsSchema.parse(JSON.parse(text.trim()));
  } catch {
    throw refuse('site.secrets', `${file} cannot be read.`, 'Put back a good copy of it.');
  }
}

export function signerOf({ origin, signingKey }: LogKey): Signer {
  const key = createPrivateKey(signingKey);
  const { x = '' } = createPublicKey(key).export({ format: 'jwk' });
  return {
    name: origin,
    publicKey: Buffer.from(x, 'base64url'),
    sign: (message) => sign(null, message, key),
  };
}
