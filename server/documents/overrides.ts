import { z } from 'zod';
import { documentPath } from '@/lib/document/edition';
import type { Reference } from '@/lib/document/parsed';
import { onceEach } from '@/lib/once-each';
import { badField, notFound } from '@/lib/refusal';
import { id, paging } from '@/lib/schema';
import { newId } from '../ids';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import type { Document, ReferenceOverride } from '../store/generated/sqlite/client';
import { clausesById } from './clauses';
import {
  describeDocument,
  findDocument,
  findEdition,
  type ReadEdition,
  readEdition,
} from './editions';
import { overrideLifted, referenceOverridden } from './kinds';
import { withdrawn } from './queries';

/** A reference by the lasting id of its clause, so that an override outlives a renumbering. */
function identities({ parsed, ids }: ReadEdition) {
  const idAt = new Map(parsed.clauses.map(({ anchor }, at) => [anchor, ids[at] ?? null]));
  return ({ key, text, within }: Reference) => ({
    clause: idAt.get(within ?? '') ?? null,
    words: text,
    occurrence: Number(key.slice(key.lastIndexOf('|') + 1)),
  });
}

/** The overrides that apply to an edition, by the key of their reference. */
async function overridesIn(context: Context, document: Document, read: ReadEdition) {
  const rows = await context.db.referenceOverride.findMany({ where: { documentId: document.id } });
  const found = new Map<string, ReferenceOverride>();
  if (rows.length === 0) return found;
  const text = await context.bodies.public.texts(rows.map(({ wordsBody }) => wordsBody));
  const identify = identities(read);
  const byPlace = new Map<string, ReferenceOverride>();
  for (const row of rows) {
    const words = text(row.wordsBody);
    if (words.state === 'shown')
      byPlace.set(`${row.clauseId} ${row.occurrence} ${words.text}`, row);
  }
  for (const reference of read.parsed.references) {
    const { clause, occurrence, words } = identify(reference);
    const row = byPlace.get(`${clause} ${occurrence} ${words}`);
    if (row) found.set(reference.key, row);
  }
  return found;
}

/** For each overridden reference of an edition, its address, or null for no link. */
export async function overriddenLinks(context: Context, document: Document, read: ReadEdition) {
  const overrides = await overridesIn(context, document, read);
  const targets = await clausesById(
    context,
    [...overrides.values()].map(({ targetId }) => targetId),
  );
  return [...overrides].map(([key, { targetId }]): [string, string | null] => {
    const own = targetId && read.clauses[read.ids.indexOf(targetId)];
    return [key, own ? `#${own.anchor}` : (targets.get(targetId ?? '')?.href ?? null)];
  });
}

async function current(context: Context, documentId: string) {
  const document = await findDocument(context, { id: documentId });
  const edition = await findEdition(context, documentId);
  if (!edition) throw notFound('edition');
  const read = await readEdition(context, edition);
  if (!read) throw withdrawn();
  return { document, read, overrides: await overridesIn(context, document, read) };
}

const labelsOf = onceEach(
  ({ clauses }: ReadEdition) => new Map(clauses.map(({ anchor, label }) => [anchor, label])),
);

export const references = query({
  summary: 'The references of a document’s current edition, and where each leads.',
  allow: ['architect', 'clerk'],
  input: z.object({
    document: id,
    show: z.enum(['plain', 'linked', 'overridden']).optional(),
    words: z.string().trim().max(200).optional(),
    key: z.string().optional(),
    ...paging,
  }),
  async run(context, { show, words = '', key, cursor = 0, limit, ...input }) {
    const { document, read, overrides } = await current(context, input.document);
    const targets = await clausesById(
      context,
      [...overrides.values()].map(({ targetId }) => targetId),
    );
    const labels = labelsOf(read);
    const link = (anchor: string | null) =>
      anchor === null
        ? null
        : {
            href: `${documentPath(document.number)}#${anchor}`,
            label: labels.get(anchor) ?? anchor,
          };

    const all = read.parsed.references.map(({ key, text, context, doubt, anchor, within }) => {
      const override = overrides.get(key);
      const target = targets.get(override?.targetId ?? '');
      const leadsTo = !override
        ? link(anchor)
        : target
          ? { href: target.href, label: target.label }
          : null;
      return { key, text, context, doubt, leadsTo, within: link(within), overridden: !!override };
    });
    const shown = all.filter(
      (one) =>
        (key ?? one.key) === one.key &&
        one.text.toLowerCase().includes(words.toLowerCase()) &&
        (!show || { plain: !one.leadsTo, linked: !!one.leadsTo, overridden: one.overridden }[show]),
    );
    return {
      document: await describeDocument(context, document),
      total: shown.length,
      items: shown.slice(cursor, cursor + limit),
      next: cursor + limit < shown.length ? cursor + limit : null,
    };
  },
});

export const override = command({
  summary: 'Unlinks or redirects one reference, or restores it, without touching the text.',
  does: 'amend',
  allow: ['architect'],
  inPerson: true,
  input: z.object({
    document: id,
    key: z.string(),
    action: z.enum(['unlink', 'redirect', 'restore']),
    target: id.optional(),
  }),
  async run(act, { document, key, action, target }) {
    const { read, overrides } = await current(act, document);
    const reference = read.parsed.references.find((one) => one.key === key);
    if (!reference) throw notFound('reference in the current edition');
    const known = target && (await act.db.clause.count({ where: { id: target } }));
    if (action === 'redirect' && !known) {
      throw badField('documents.target', 'target', 'Choose the clause that it should lead to.');
    }

    const earlier = overrides.get(key);
    if (earlier) act.append(overrideLifted, { id: earlier.id }, {});
    if (action === 'restore') return;
    const { words, ...place } = identities(read)(reference);
    const facts = {
      id: newId(),
      document,
      ...place,
      target: action === 'redirect' ? (target ?? null) : null,
    };
    act.append(referenceOverridden, facts, { words: act.text(words, 'public') });
  },
});
