import { z } from 'zod';
import { AUTHORIZED, REVIEWERS } from '@/lib/access/roles';
import { notFound, refuse } from '@/lib/refusal';
import { id, line, pageOf, paging } from '@/lib/schema';
import { hasOpened } from '../access-log/opened';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import type { Subject } from '../runner/subject';
import { erase } from './erase';
import { redactionKinds, redactionsApproved } from './kinds';
import { describeRedactions, findRedactions } from './redactions';

const redactions = z.array(id).min(1).max(2000);

async function findAll(context: Context, ids: string[]) {
  const rows = await findRedactions(context, ids);
  if (rows.length < new Set(ids).size) throw notFound('redaction');
  return rows;
}

const open = command({
  summary: 'Logs a view of each original, then shows it. A clerk may open only what they supplied.',
  does: 'record',
  allow: [...AUTHORIZED, 'clerk'],
  view: true,
  input: z.object({ redactions, purpose: line(500) }),
  async run(act, { redactions, purpose }) {
    const originals = [];
    for (const { id, originalBody } of await findAll(act, redactions)) {
      const text = await act.open([originalBody], { what: 'original', target: id, purpose });
      originals.push({ id, original: text(originalBody) });
    }
    return { originals };
  },
});

const approve = command({
  summary: 'Approves redactions, each after its original has been opened.',
  does: 'record',
  allow: ['architect'],
  inPerson: true,
  input: z.object({ redactions }),
  async run(act, input) {
    const waiting = (await findAll(act, input.redactions)).filter((r) => r.state === 'proposed');
    for (const { id: target } of waiting) {
      if (await hasOpened(act, target)) continue;
      throw refuse(
        'redactions.unseen',
        'A redaction is approved beside its original, and you have not opened this one.',
        'Open the originals first.',
      );
    }
    if (waiting.length === 0) return;
    act.append(redactionsApproved, { redactions: waiting.map(({ id }) => id) }, {});
  },
});

const list = query({
  summary: 'Every recorded redaction, newest first, without its original.',
  allow: REVIEWERS,
  input: z.object(paging),
  async run(context, { cursor, limit }) {
    const rows = await context.db.redaction.findMany({
      where: { entry: { lt: cursor } },
      orderBy: { entry: 'desc' },
      take: limit + 1,
    });
    const { items, next } = pageOf(rows, limit, ({ entry }) => entry);
    return { items: await describeRedactions(context, items), next };
  },
});

export const redactionsSubject = {
  kinds: redactionKinds,
  operations: {
    'redactions.open': open,
    'redactions.approve': approve,
    'redactions.erase': erase,
    'redactions.list': list,
  },
} satisfies Subject;
