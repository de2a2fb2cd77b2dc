import { generateKeyPairSync, sign } from 'node:crypto';
import type { Player } from './cast';
import type { Stage } from './stage';

/** Registers a new key for a member, and returns what signs with it. The key is kept nowhere. */
export async function registerKey({ site }: Stage, member: Player) {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const key = publicKey.export({ format: 'jwk' }).x ?? '';
  const signed = ({ statement }: { statement: string }) =>
    sign(null, Buffer.from(statement), privateKey).toString('base64url');
  const signature = signed(await site.ask('signing.key-statement', { key }, member));
  await site.run('signing.register', { key, signature }, member);
  return signed;
}
