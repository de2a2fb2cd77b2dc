import { z } from 'zod';
import { UNSEEN_KINDS } from '@/lib/log/entry';
import type { Entry, Facts } from '@/lib/log/entry';
import { refuse } from '@/lib/refusal';
import { backupTaken } from '../backup/subject';
import { passIssued } from '../accounts/kinds';
import { bodiesErased, bodiesMoved } from '../bodies/kinds';
import { parseJson } from '../log/replay';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { command, query } from '../runner/operation';
import type { Subject, Task } from '../runner/subject';
import type { Mirror } from '../store/generated/sqlite/client';
import { listIn } from '../store/lists';

const mirrorUrl = z
  .url({
    protocol: /^https?$/,
    error: 'Give the address in full, such as https://example.org/record.',
  })
  .max(500)
  .refine((url) => !/[?#@]/.test(url), 'Give only the scheme, host and path.')
  .transform((url) => {
    const { origin, pathname } = new URL(url);
    return origin + pathname.replace(/\/+$/, '');
  });

export const placeInput = z.object({ url: mirrorUrl.optional() });

/** These add a line to the log's timeline, and change nothing else that a reader sees. */
const QUIET_KINDS = [...UNSEEN_KINDS, backupTaken.name, passIssued.name];

/** Whether a text that was public at `size` has been taken back since. */
async function hasWithdrawn({ db, bodies }: Context, size: number): Promise<boolean> {
  const entries = await db.entry.findMany({
    where: { kind: { in: [bodiesMoved.name, bodiesErased.name] }, index: { gte: size } },
    select: { bytes: true },
  });
  const names = entries.map(({ bytes }) => parseJson<Entry>(bytes).facts);
  const textOf = await bodies.public.texts(names);
  return names.map(textOf).some((facts) => {
    if (facts.state !== 'shown') return false;
    const { kind, data } = JSON.parse(facts.text) as Facts<{ why?: string }>;
    return kind === bodiesErased.name || data.why === 'withdrawal';
  });
}

async function standing(context: Context) {
  const { db } = context;
  const { url = null, size = null, time = null } = (await db.mirror.findFirst()) ?? {};
  if (size === null || time === null) return { url, last: null };
  const head = await db.head.findUniqueOrThrow({ where: { id: 1 } });
  // By name, so that the index on kinds spares a walk over a million views.
  const kinds = listIn(head.kinds)
    .map((key) => key.replace(/\/\d+$/, ''))
    .filter((name) => !QUIET_KINDS.includes(name));
  const behind = await db.entry.count({ where: { kind: { in: kinds }, index: { gte: size } } });
  const withdrawn = head.hidden > size && (await hasWithdrawn(context, size));
  return { url, last: { size, time, behind, withdrawn } };
}

const ARCHITECT = { allow: ['architect'], inPerson: true } as const;

const note = (act: Act, row: Partial<Mirror>) =>
  act.write((db) => db.mirror.upsert({ where: { id: 1 }, create: { id: 1, ...row }, update: row }));

const get = query({
  summary: 'Where the mirror is served, when the last was made, and how far it is behind.',
  allow: ['architect'],
  host: true,
  input: z.object({}),
  run: standing,
});

const place = command({
  summary: 'Sets the address at which mirrors are served. Without one, it is the site’s own.',
  does: 'record',
  ...ARCHITECT,
  host: true,
  input: placeInput,
  run: (act, { url }) => note(act, { url: url ?? null }),
});

const record = command({
  summary: 'Notes that a mirror was made, so that the architect is reminded when it falls behind.',
  does: 'record',
  ...ARCHITECT,
  host: true,
  input: z.object({
    size: z
      .int()
      .min(1)
      .max(2 ** 31 - 1),
  }),
  async run(act, { size }) {
    if (!(await act.db.entry.count({ where: { index: size - 1 } })))
      throw refuse('mirror.size', 'The log is not that long.', 'Give the size in mirror.json.');
    note(act, { size, time: act.now });
  },
});

const forget = command({
  summary: 'Ends the reminders, until a mirror is next made.',
  does: 'record',
  ...ARCHITECT,
  input: z.object({}),
  run: (act) => note(act, { size: null, time: null }),
});

async function tasks(context: Context): Promise<Task[]> {
  const { last } = await standing(context);
  if (!last?.behind) return [];
  const [key, label] = last.withdrawn
    ? ['withdrawn', 'Update the mirror: it may still show a text that has been withdrawn']
    : ['behind', 'Update the mirror: it is behind the record'];
  return [
    { key: `mirror/${last.size}/${key}`, label, path: '/console/mirror', roles: ['architect'] },
  ];
}

export const mirrorSubject = {
  operations: {
    'mirror.get': get,
    'mirror.place': place,
    'mirror.record': record,
    'mirror.forget': forget,
  },
  tasks,
} satisfies Subject;
