// One entry's proof as a file, as in c2sp.org/tlog-proof.
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import type { Hash } from './merkle';
import { decodeBase64, NoteError } from './note';

export const PROOF_HEADER = 'c2sp.org/tlog-proof@v1';

/** What rides in the `extra` line, so that the file needs nothing beside it. */
export interface Extra {
  entry: string;
  /** Absent unless they are public. */
  facts?: { salt: string; text: string };
  /** The salts of its public texts, by name. */
  salts: Record<string, string>;
}

export interface Proof {
  extra: Extra;
  index: number;
  hashes: Hash[];
  checkpoint: string;
}

export function formatProof({ extra, index, hashes, checkpoint }: Proof): string {
  const lines = [
    PROOF_HEADER,
    `extra ${base64.encode(utf8ToBytes(JSON.stringify(extra)))}`,
    `index ${index}`,
    ...hashes.map((hash) => base64.encode(hash)),
  ];
  return `${lines.join('\n')}\n\n${checkpoint}`;
}

/** Takes a file that an editor or a mail program has given other line ends, too. */
export function parseProof(file: string): Proof {
  const text = `${file.replaceAll('\r\n', '\n').trim()}\n`;
  const gap = text.indexOf('\n\n');
  const [header, extraLine = '', indexLine = '', ...hashes] = text.slice(0, gap).split('\n');
  const [, index] = /^index (0|[1-9]\d{0,14})$/.exec(indexLine) ?? [];
  const malformed = new NoteError('The file is not a whole proof of one of this site’s entries.');
  if (gap < 0 || header !== PROOF_HEADER || !extraLine.startsWith('extra ') || !index)
    throw malformed;
  const json = new TextDecoder().decode(decodeBase64(extraLine.slice(6), 'extra line'));
  let extra: Partial<Extra> | null;
  try {
    extra = JSON.parse(json) as typeof extra;
  } catch {
    throw malformed;
  }
  if (typeof extra?.entry !== 'string') throw malformed;
  return {
    extra: { salts: {}, ...extra, entry: extra.entry },
    index: Number(index),
    hashes: hashes.map((hash) => decodeBase64(hash, 'hash')),
    checkpoint: text.slice(gap + 2),
  };
}
