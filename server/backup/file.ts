// A backup is a SQLite database with one more table for the secrets, gzipped, then encrypted with
// age. Common tools can open it, and a later version brings it up to date with its own migrations.
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { ReadableStream as WebStream } from 'node:stream/web';
import { createGunzip, createGzip } from 'node:zlib';
import { Decrypter, Encrypter } from 'age-encryption';
import { PASSWORD_LENGTH } from '@/lib/access/password';
import { refuse } from '@/lib/refusal';
import { secretsSchema, type Secrets } from '../secrets';
import { directly } from '../store/sqlite';

export type Lock = { recipients: string[] } | { passphrase: string } | 'plaintext';

/** Each is asked for only if the file needs it. */
export interface Unlock {
  identities?: () => string[] | Promise<string[]>;
  passphrase?: () => string | undefined | Promise<string | undefined>;
}

/** Unlike Readable.toWeb, this reads no further ahead than it is asked to. */
const toWeb = (source: Readable) => WebStream.from(source) as ReadableStream<Uint8Array>;

/** A mistyped key is refused here, before anything is logged or written. */
export function encrypterFor(lock: Lock): Encrypter | null {
  if (lock === 'plaintext') return null;
  const encrypter = new Encrypter();
  if ('passphrase' in lock) {
    if (lock.passphrase.length < PASSWORD_LENGTH.least) {
      throw refuse(
        'backup.passphrase',
        `The passphrase is shorter than ${PASSWORD_LENGTH.least} characters.`,
        'Use a longer one: whoever gets the file can guess at it for as long as they like.',
      );
    }
    encrypter.setPassphrase(lock.passphrase.normalize());
    return encrypter;
  }
  for (const [at, recipient] of lock.recipients.entries()) {
    try {
      encrypter.addRecipient(recipient.trim());
    } catch {
      // It is not repeated, since it may be the secret half of the key.
      throw refuse(
        'backup.recipient',
        `Recipient ${at + 1} is not an age public key.`,
        'Give the key that starts with age1, as `age-keygen` prints it.',
      );
    }
  }
  return encrypter;
}

/** Adds the secrets to the database in `copy`, and writes it to `file`. */
export async function pack(
  copy: string,
  secrets: Secrets,
  file: string,
  encrypter: Encrypter | null,
) {
  await directly(copy, (direct) => {
    direct.exec('PRAGMA journal_mode = DELETE; CREATE TABLE "_backup" ("secrets" TEXT NOT NULL)');
    direct.prepare('INSERT INTO "_backup" VALUES (?)').run(JSON.stringify(secrets));
  });
  await pipeline(
    createReadStream(copy),
    createGzip({ level: 1 }),
    async function* (zipped) {
      yield* encrypter ? await encrypter.encrypt(toWeb(Readable.from(zipped))) : zipped;
    },
    createWriteStream(file, { mode: 0o600, flush: true }),
  );
}

const notABackup = (file: string) =>
  refuse(
    'backup.format',
    `${file} is not a backup of On Record.`,
    'Give a file that `onrecord backup` wrote.',
  );

const damaged = (file: string) =>
  refuse(
    'backup.damaged',
    `${file} is damaged or cut short.`,
    'Use another copy of it. Nothing was written.',
  );

async function decrypterFor(file: string, byPassphrase: boolean, unlock: Unlock) {
  const decrypter = new Decrypter();
  const passphrase = byPassphrase ? await unlock.passphrase?.() : undefined;
  const identities = byPassphrase ? [] : ((await unlock.identities?.()) ?? []);
  if (!passphrase && identities.length === 0) {
    throw refuse(
      'backup.locked',
      `${file} is encrypted ${byPassphrase ? 'with a passphrase' : 'to an age key'}.`,
      byPassphrase
        ? 'Type it at a terminal, or give --passphrase-file FILE, or set ONRECORD_PASSPHRASE.'
        : 'Give the file that holds the secret key, with --identity FILE.',
    );
  }
  if (passphrase) decrypter.addPassphrase(passphrase.normalize());
  try {
    for (const identity of identities) decrypter.addIdentity(identity);
  } catch {
    throw refuse(
      'backup.identity',
      'The identity file holds a line that is not an age secret key.',
      'Give the file that `age-keygen` wrote. Its key starts with AGE-SECRET-KEY-.',
    );
  }
  return decrypter;
}

async function decrypted(file: string, unlock: Unlock): Promise<AsyncIterable<Uint8Array>> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw refuse('file.missing', `There is no file at ${file}.`, 'Check the path.');
  const start = (await buffer(createReadStream(file, { end: 63 }))).toString('latin1');
  if (start.startsWith('\x1f\x8b')) return createReadStream(file);
  if (!start.startsWith('age-encryption.org/v1\n')) throw notABackup(file);

  const byPassphrase = start.includes('\n-> scrypt ');
  const decrypter = await decrypterFor(file, byPassphrase, unlock);
  return decrypter.decrypt(toWeb(createReadStream(file))).catch((error: Error) => {
    if (!error.message.startsWith('no identity matched')) throw damaged(file);
    throw refuse(
      'backup.locked',
      `This ${byPassphrase ? 'passphrase' : 'key'} does not open ${file}.`,
      'Use the one that the backup was made with.',
    );
  });
}

/** Writes the database in a backup to `copy`, and returns the secrets. */
export async function unpack(file: string, unlock: Unlock, copy: string): Promise<Secrets> {
  const source = await decrypted(file, unlock);
  await pipeline(source, createGunzip(), createWriteStream(copy, { mode: 0o600 })).catch(
    (error: Error) => Promise.reject('syscall' in error ? error : damaged(file)),
  );
  return directly(copy, (direct) =>
    secretsSchema.parse(
      JSON.parse(String(direct.prepare('SELECT * FROM "_backup"').pluck().get())),
    ),
  ).catch(() => Promise.reject(notABackup(file)));
}
