import { refuse } from '@/lib/refusal';
import { lineFinder, mergeSpans, replaceSpans, type Span } from '@/lib/spans';
import { findPersonalData, findSecrets } from './find';
import { isCredentialField } from './patterns';

// Not "redacted": a redaction has an original that can be looked at, and these have none.
export const SECRET_MARK = '[scrubbed: secret]';
export const PERSONAL_MARK = '[scrubbed: personal data]';

type Marked = Span & { mark: string };

async function sensitiveSpans(text: string): Promise<Marked[]> {
  return mergeSpans([
    ...(await findSecrets(text)).map((span) => ({ ...span, mark: SECRET_MARK })),
    ...findPersonalData(text).map((span) => ({ ...span, mark: PERSONAL_MARK })),
  ]);
}

export async function scrubSecrets(text: string): Promise<string> {
  return replaceSpans(text, await findSecrets(text), () => SECRET_MARK);
}

/** Scrubs secrets and personal data. */
export async function scrubText(text: string): Promise<string> {
  return replaceSpans(text, await sensitiveSpans(text), (span) => span.mark);
}

/** Scrubs secrets and personal data from every string of a JSON value, keys included. */
export async function scrubRecord<T>(record: T): Promise<T> {
  const strings: string[] = [];
  mapStrings(record, (text) => {
    strings.push(text);
    return text;
  });
  const scrubbed = (await scrubEach(strings)).values();
  return mapStrings(record, () => scrubbed.next().value ?? '') as T;
}

/** One scan for all the strings, since setting a scan up costs more than running it on a field. */
async function scrubEach(strings: string[]): Promise<string[]> {
  const spans = await sensitiveSpans(strings.join('\n'));
  let offset = 0;
  let next = 0;
  return strings.map((text) => {
    const own: Marked[] = [];
    const end = offset + text.length;
    for (let span = spans[next]; span && span.start < end; span = spans[++next]) {
      if (span.end > offset) {
        own.push({ ...span, start: Math.max(span.start - offset, 0), end: span.end - offset });
      }
      // A private key given as a list of lines runs on into the next string.
      if (span.end > end) break;
    }
    offset = end + 1;
    return replaceSpans(text, own, (span) => span.mark);
  });
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (value === null || typeof value !== 'object') return value;

  const taken = new Set(Object.keys(value));
  let copies = 1;
  const freeKey = (wanted: string) => {
    let key = wanted;
    while (taken.has(key)) key = `${wanted} (${++copies})`;
    taken.add(key);
    return key;
  };
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      const changed = change(key);
      const isCredential = typeof item === 'string' && isCredentialField(key, item);
      return [
        changed === key ? key : freeKey(changed),
        isCredential ? SECRET_MARK : mapStrings(item, change),
      ];
    }),
  );
}

const LINES_NAMED = 10;

/** For text that is never altered, such as a document. `what` reads like "The draft". */
export async function refuseSecrets(text: string, what: string): Promise<void> {
  const findings = await findSecrets(text);
  if (findings.length === 0) return;
  const lineOf = lineFinder(text);
  const places = [...new Set(findings.map(({ start, kind }) => `line ${lineOf(start)} (${kind})`))];
  const more = places.length > LINES_NAMED ? ` and ${places.length - LINES_NAMED} more` : '';
  throw refuse(
    'text.holds-secret',
    `${what} seems to hold a secret: ${places.slice(0, LINES_NAMED).join(', ')}${more}.`,
    'Take it out and send the text again. Nothing was stored. If the secret is real, replace it where it is used.',
    { status: 422 },
  );
}
