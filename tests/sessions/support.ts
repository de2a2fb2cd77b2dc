import { sessionRecord } from '@/content/example/session-record';
import { coherentSubmission } from '@/lib/sessions/coherence';

let tasks = 0;

/** A record of a new task. `changes` replace its fields. */
export const newRecord = (changes = {}) => ({
  ...sessionRecord(`task-${++tasks}`, `person-${tasks}`),
  ...changes,
});

export const parsed = (changes) => coherentSubmission.parse(newRecord(changes));

/** Ballots of alder, briar and cedar, each as "approvals/favorite" or as its fields. */
export const round = (...votes) => ({
  ballots: votes.flatMap((vote, at) => {
    const member = ['alder', 'briar', 'cedar'][at];
    if (typeof vote !== 'string') return vote ? { member, ...vote } : [];
    const [approves, favorite] = vote.split('/');
    return { member, approves: [...approves], favorite: favorite || null };
  }),
});

export const submit = ({ site, cast }, record) =>
  site.run('sessions.submit', record, cast.reporter);

export const fileFor = (stage, caller, changes) =>
  submit(stage, newRecord({ participant: { account: caller.account }, ...changes }));

export const secretOf = (link) => link.split('/').at(-1);

export const claim = ({ site }, link) =>
  site.signIn.withLink(secretOf(link), 'a long enough password', 'test');

export async function kindsSince({ site }, size) {
  const entries = await site.store.reader.entry.findMany({ where: { index: { gte: size } } });
  return [...new Set(entries.map(({ kind }) => kind))];
}

/** Every row of every table, as text. */
export async function everythingStored({ site }) {
  const { Prisma } = await import('@/server/store/generated/sqlite/client');
  const tables = Object.keys(Prisma.ModelName).map((name) => name[0].toLowerCase() + name.slice(1));
  const rows = await Promise.all(tables.map((table) => site.store.reader[table].findMany()));
  const cells = rows.flat().flatMap(Object.values);
  return cells.map((cell) => (cell instanceof Uint8Array ? Buffer.from(cell) : cell)).join('\n');
}
