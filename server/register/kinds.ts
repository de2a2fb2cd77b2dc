import canonicalize from 'canonicalize';
import { z } from 'zod';
import { STANDINGS } from '@/lib/register/register';
import { commitment, id, revision } from '@/lib/schema';
import { defineKind } from '../log/kind';

const row = z.object({
  clause: id,
  standing: z.enum(STANDINGS).exclude(['uncovered']),
  mandatory: z.boolean(),
  fingerprint: id.nullable(),
  passed: z.int().min(0),
  changed: z.boolean(),
  advanced: z.boolean(),
});

export const resultDrafted = defineKind({
  name: 'register.drafted',
  facts: z.object({ edition: z.int().min(1), rows: z.array(row) }),
  texts: z.object({ evidence: commitment.optional() }),
  project: (db, { index, time, actor, relayedBy, data: { edition, rows }, texts }) =>
    db.registerResult.create({
      data: {
        ...{ entry: index, time, actor, relayedBy, edition },
        rows: canonicalize(rows) ?? '',
        advanced: rows.filter(({ advanced }) => advanced).length,
        evidenceBody: texts.evidence,
      },
    }),
});

export const resultPublished = defineKind({
  name: 'register.published',
  facts: z.object({ number: z.int().min(1), draft: revision, review: z.int().min(1) }),
  project: (db, { index, data: { number, draft, review } }) =>
    db.registerResult.update({
      where: { entry: draft },
      data: { number, review, publishedIn: index },
    }),
});

export const ruleSet = defineKind({
  name: 'register.rule-set',
  facts: z.object({ required: z.boolean() }),
  project: (db, { index, data }) => db.registerRule.create({ data: { entry: index, ...data } }),
});
