// What /verify says of the log, of an entry and of a file.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { MAX_DOCUMENT_BYTES } from '@/lib/document/limits';
import type { NavLink } from '@/lib/frame';
import { parseCheckpoint } from '@/lib/log/checkpoint';
import { givesCommitment, type Entry } from '@/lib/log/entry';
import { checkInclusion, leafHash } from '@/lib/log/merkle';
import { NoteError } from '@/lib/log/note';
import { entryPath } from '@/lib/log/paths';
import { parseProof, PROOF_HEADER } from '@/lib/log/proof';
import type { KnownEdition } from '@/lib/log/timeline';
import { counted } from '@/lib/words';
import { entryName, Fault, faultAt } from './fault';
import { checkSignature } from './keys';
import type { Remembered, SpotCheck } from './spot-check';

export interface Finding {
  tone: 'good' | 'warn' | 'bad';
  title: string;
  text: string;
  link?: NavLink;
}

const entries = (size: number) => counted(size, 'entry', 'entries');
const toEntry = (index: number) => ({ href: entryPath(index), label: `Read entry ${index}` });

export function logFinding(log: SpotCheck, remembered: Remembered | null): Finding {
  const now = `The log has ${entries(log.tree.size)}`;
  if (!remembered) {
    const text = `${now}, under the key that the site itself gives. This browser will remember both, and next time will check that nothing in them has changed.`;
    return { tone: 'good', title: 'The checkpoint is signed', text };
  }
  const rotated =
    log.key === remembered.key ? '' : ' Its key has changed, and the old key vouched for the new.';
  const { size } = parseCheckpoint(remembered.checkpoint);
  const text = `${now}, and begins with the ${entries(size)} that this browser saw last time.${rotated}`;
  return { tone: 'good', title: 'Nothing has been rewritten since your last visit', text };
}

export async function entryFinding(log: SpotCheck, index: number): Promise<Finding> {
  if (index >= log.tree.size) {
    const text = `The entries are numbered from 0 to ${log.tree.size - 1}.`;
    return { tone: 'warn', title: `There is no entry ${index}`, text };
  }
  const entry = await log.entry(index);
  const bodies =
    entry.served === 0
      ? 'Nothing of it is served but its kind and time.'
      : `${counted(entry.served, 'public body that is served with it matches its commitment', 'public bodies that are served with it match their commitments')}.`;
  const text = `${entryName(entry)} is under the signed checkpoint. ${bodies}`;
  return { tone: 'good', title: `Entry ${index} is in the log`, text, link: toEntry(index) };
}

async function proofFinding(log: SpotCheck, file: string): Promise<Finding> {
  const { extra, index, hashes, checkpoint } = parseProof(file);
  const signed = await Promise.any(log.keys.map((key) => checkSignature(checkpoint, key))).catch(
    () => {
      throw new NoteError('Its checkpoint is not signed by any key of this log.');
    },
  );
  if (!checkInclusion(leafHash(utf8ToBytes(extra.entry)), index, hashes, signed))
    throw new NoteError(`It does not show that what it holds is entry ${index}.`);
  const { kind, facts } = JSON.parse(extra.entry) as Entry;
  if (extra.facts && !givesCommitment(extra.facts.salt, utf8ToBytes(extra.facts.text), facts))
    throw new NoteError('The facts in it are not those of its entry.');
  await log.checkExtends(signed, 'this proof’s checkpoint signs');
  const text = `${entryName({ index, kind })} was under a signed checkpoint of ${entries(signed.size)}, and today’s log begins with those.`;
  return { tone: 'good', title: 'The proof holds', text, link: toEntry(index) };
}

/** The same text as an editor on another system would save it. */
function resavings(text: string): Uint8Array[] {
  const plain = text.replaceAll('\r\n', '\n');
  return [plain, plain.replaceAll('\n', '\r\n')].flatMap((lines) =>
    [lines, `\ufeff${lines}`].map(utf8ToBytes),
  );
}

async function confirm(log: SpotCheck, edition: KnownEdition): Promise<void> {
  const published = await log.entry(edition.entry);
  const { number } = (published.opened?.data ?? {}) as { number?: number };
  const holder = edition.reissuedBy === null ? published : await log.entry(edition.reissuedBy);
  const isEdition = published.kind === 'documents.published' && edition.path.endsWith(`/${number}`);
  if (!isEdition || !Object.values(holder.texts).includes(edition.commitment))
    throw faultAt('served', published, `does not bear out that the file is ${edition.name}.`);
}

async function editionFinding(log: SpotCheck, bytes: Uint8Array, text: string): Promise<Finding> {
  const match = (forms: Uint8Array[]) =>
    log.pointers.editions.find(({ salt, commitment }) =>
      forms.some((form) => givesCommitment(salt, form, commitment)),
    );
  const exact = match([bytes]);
  const edition = exact ?? match(resavings(text));
  if (!edition) {
    const text =
      'It may have been edited, or be from before a redaction, or not be the Markdown file that the site offers. One changed letter is enough.';
    return { tone: 'warn', title: 'This file is no edition that the site now serves', text };
  }
  await confirm(log, edition);
  const { name, path, entry, reissuedBy } = edition;
  const what =
    reissuedBy === null
      ? `what entry ${entry} published`
      : `the redacted text of entry ${reissuedBy}, which the site serves in place of what entry ${entry} published`;
  const how = exact ? 'Byte for byte' : 'But for its line ends or a byte-order mark';
  return {
    tone: 'good',
    title: `This file is ${name.replace('E', 'e')}`,
    text: `${how}, it is ${what}.`,
    link: { href: path, label: 'Read that edition' },
  };
}

/** Room for the largest document with CRLF line ends. */
export const MOST_FILE_BYTES = MAX_DOCUMENT_BYTES * 2;

export async function fileFinding(log: SpotCheck, bytes: Uint8Array): Promise<Finding> {
  const text = new TextDecoder().decode(bytes);
  if (!text.trimStart().startsWith(PROOF_HEADER)) return editionFinding(log, bytes, text);
  return proofFinding(log, text).catch((error: unknown) => {
    if (!(error instanceof NoteError)) throw error;
    return { tone: 'bad', title: 'The proof does not hold', text: error.message };
  });
}

export function failureFinding(error: unknown): Finding {
  const text = error instanceof Error ? error.message : String(error);
  if (error instanceof Fault) return { tone: 'bad', title: 'The site is wrong', text };
  return {
    tone: 'warn',
    title: 'The check could not be made',
    text: `That says nothing against the record. ${text}`,
  };
}
