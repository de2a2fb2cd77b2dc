import { refuse } from './refusal';

/**
 * Turns a file into text. A byte-order mark is kept in UTF-8, so that the text encodes back to the
 * same bytes.
 */
export function decodeFile(bytes: Uint8Array, encoding = 'utf-8'): string {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw refuse(
      'file.encoding',
      `The file cannot be read as ${encoding}.`,
      'Save it as UTF-8, or name its encoding (windows-1252, utf-16le, …) with --encoding or in the form.',
      { status: 422 },
    );
  }
}
