import { z } from 'zod';
import { REVIEWERS } from '@/lib/access/roles';
import { notFound } from '@/lib/refusal';
import { registerPath, tallyWords } from '@/lib/register/register';
import { pageOf, paging, revision } from '@/lib/schema';
import type { Searchable } from '@/lib/search/search';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';
import { roomForArticles, ruleOf } from './one-built';
import { constitution, describe, latestPublished, rowsOf, waitingResult } from './read';

export const current = query({
  summary:
    'The register as last published: each clause with its code and tests, and the rule on new articles.',
  allow: 'anyone',
  http: { path: '/register' },
  input: z.object({}),
  async run(context) {
    const [result, rule] = await Promise.all([latestPublished(context), ruleOf(context)]);
    const law = rule.required && (await constitution(context));
    return {
      register: result && (await describe(context, context.bodies.public, result)),
      rule: { ...rule, room: law ? await roomForArticles(context, law) : null },
    };
  },
});

export const get = query({
  summary: 'One published result of the register’s check, beside the edition that it was made for.',
  allow: 'anyone',
  input: z.object({ number: revision }),
  async run(context, { number }) {
    const result = await context.db.registerResult.findUnique({ where: { number } });
    if (!result) throw notFound('result of the register');
    return describe(context, context.bodies.public, result, { past: true });
  },
});

export const list = query({
  summary: 'The published results of the register’s check, newest first.',
  allow: 'anyone',
  input: z.object(paging),
  async run({ db }, { cursor, limit }) {
    const found = await db.registerResult.findMany({
      where: { number: { not: null, lt: cursor } },
      orderBy: { number: 'desc' },
      take: limit + 1,
    });
    const lines = found.map((result) => {
      const [rows, number] = [rowsOf(result), result.number ?? 0];
      const changed = rows.filter((row) => row.changed).length;
      const { time, advanced } = result;
      return {
        number,
        path: registerPath(number),
        time,
        tally: tallyWords(rows),
        changed,
        advanced,
      };
    });
    return pageOf(lines, limit, ({ number }) => number);
  },
});

export const waiting = query({
  summary: 'The result of the register’s check that waits for review, if one does.',
  allow: REVIEWERS,
  input: z.object({}),
  async run(context) {
    const result = await waitingResult(context);
    return { register: result && (await describe(context, context.bodies.review, result)) };
  },
});

export async function searchableRegister(context: Context): Promise<Searchable[]> {
  const result = await latestPublished(context);
  const rows = result ? (await describe(context, context.bodies.public, result)).rows : [];
  return rows.flatMap(({ clause, note, code, tests }) => {
    const text = [note, ...code.map(({ path }) => path), ...tests.map(({ name }) => name)]
      .filter(Boolean)
      .join(' · ');
    const href = `/register#${clause.href.split('#')[1]}`;
    return text ? { href, source: 'Register', label: 'Register', title: clause.label, text } : [];
  });
}
