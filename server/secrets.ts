import {
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  randomBytes,
  sign,
} from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Signer } from '@/lib/log/note';
import { refuse } from '@/lib/refusal';
import { newSecret } from './ids';

const secretsSchema = z.object({
  origin: z.string(),
  /** The log's Ed25519 key, as PKCS #8 PEM. */
  signingKey: z.string(),
  /** Protects console sessions. */
  sessionKey: z.string(),
  /** Encrypts what Next.js puts into forms. */
  formKey: z.string(),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const secretsFile = (folder: string) => path.resolve(folder, 'secrets.json');

export function createSecrets(folder: string, origin: string): Secrets {
  const { privateKey } = generateKeyPairSync('ed25519');
  const secrets = {
    origin,
    signingKey: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    sessionKey: newSecret(),
    formKey: randomBytes(32).toString('base64'),
  };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const json = `${JSON.stringify(secrets, null, 2)}\n`;
  writeFileSync(secretsFile(folder), json, { flag: 'wx', mode: 0o600, flush: true });
  return secrets;
}

export function readSecrets(folder: string): Secrets {
  const file = secretsFile(folder);
  if (!existsSync(file)) {
    throw refuse(
      'site.missing',
      `There is no site in ${path.dirname(file)}: it has no secrets.json.`,
      'Create one with `onrecord init`, or set ONRECORD_DATA to the folder that holds yours.',
    );
  }
  try {
    return secretsSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    throw refuse('site.secrets', `${file} cannot be read.`, 'Put back a good copy of it.');
  }
}

export function signerOf({ origin, signingKey }: Secrets): Signer {
  const key = createPrivateKey(signingKey);
  const { x = '' } = createPublicKey(key).export({ format: 'jwk' });
  return {
    name: origin,
    publicKey: Buffer.from(x, 'base64url'),
    sign: (message) => sign(null, message, key),
  };
}
