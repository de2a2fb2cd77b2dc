import { badField } from '@/lib/refusal';
import { scrubRecord } from '@/lib/secrets/scrub';
import type { SessionRecord } from './record';

const FREE_FORM = ['details', 'metadata'];
/** The fields that hold words. Every other is a number, one of a fixed list, or a label. */
const TEXTS = new Set([
  ...['title', 'task', 'name', 'model', 'reason', 'dissent', 'path', 'language', 'content'],
  ...['suite', 'output', 'claim', 'evidence', 'event', ...FREE_FORM],
]);

function mapTexts(value: unknown, change: (text: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (typeof value !== 'object' || value === null) return value;
  const mapped: Record<string, unknown> = {};
  for (const [key, inner] of Object.entries(value)) {
    if (inner !== undefined) mapped[key] = TEXTS.has(key) ? change(inner) : mapTexts(inner, change);
  }
  return mapped;
}

/** Each text of a record, and each free-form object whole. */
export function textsOf(record: SessionRecord): unknown[] {
  const texts: unknown[] = [];
  mapTexts(record, (text) => texts.push(text));
  return texts;
}

/**
 * Scrubs secrets and personal data. Only the texts go to the scrubber: a key that opens in one
 * field and closes in another would take the votes between them with it.
 */
export async function scrubbed(record: SessionRecord): Promise<SessionRecord> {
  const labels = [
    ...record.members.map(({ id }, at) => ({ label: id, path: `members.${at}.id` })),
    ...record.solutions.map(({ label }, at) => ({ label, path: `solutions.${at}.label` })),
  ];
  const [cleanLabels, id, texts] = await scrubRecord<[string[], string, unknown[]]>([
    labels.map(({ label }) => label),
    record.id,
    textsOf(record),
  ]);
  // Two scrubbed labels would read the same, and the votes could no longer be counted.
  const spoilt = labels.find(({ label }, at) => label !== cleanLabels[at]);
  if (spoilt) {
    const message = 'This looks like a secret or personal data. Use a plain label, such as "A".';
    throw badField('sessions.label', spoilt.path, message);
  }
  const next = texts.values();
  return { ...(mapTexts(record, () => next.next().value) as SessionRecord), id };
}
