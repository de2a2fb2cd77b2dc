// What a reporter can do.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { coherentSubmission } from '@/lib/sessions/coherence';
import { outlineOf } from '@/lib/sessions/outline';
import { recordJsonSchema, reference } from '@/lib/sessions/record';
import { scrubbed } from '@/lib/sessions/texts';
import { newId } from '../ids';
import type { Act } from '../runner/act';
import { command, query } from '../runner/operation';
import { privateTo, sessionSubmitted } from './kinds';
import {
  admit,
  isClaimable,
  keyFor,
  newLink,
  notTakingPart,
  participantFor,
  participantsFor,
} from './participants';

/** RFC 8785 would do, but it refuses half an emoji, which a clipped test log often ends in. */
const inKeyOrder = (_: string, value: unknown) =>
  typeof value !== 'object' || value === null || Array.isArray(value)
    ? value
    : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));

type Known = { session: string; digest: string | null } | null;

/** What a run of submissions knows of tasks, those of `keys` among them. It shows a twin too. */
async function reportedTasks(act: Act, keys: string[]): Promise<Map<string, Known>> {
  const tasks = await act.shared('reported tasks', async () => new Map<string, Known>());
  const unread = keys.filter((key) => !tasks.has(key));
  if (unread.length === 0) return tasks;
  for (const key of unread) tasks.set(key, null);
  for (const row of await act.db.reportedTask.findMany({ where: { key: { in: unread } } }))
    tasks.set(row.key, row);
  return tasks;
}

export const schema = query({
  summary: 'The JSON Schema of a session record.',
  allow: 'anyone',
  http: { path: '/sessions/schema.json' },
  input: z.object({}),
  run: recordJsonSchema,
});

export const submit = command({
  summary: 'Stores the record of a finished task. A new participant’s link comes back with it.',
  does: 'record',
  allow: ['reporter'],
  http: { path: '/sessions', status: 201 },
  secrets: 'own',
  bulk: true,
  input: coherentSubmission,
  async prepare({ participant, ...reported }) {
    const record = await scrubbed(reported);
    const json = JSON.stringify(record);
    return {
      json,
      title: record.title,
      outline: outlineOf(record),
      digest: hash('sha256', JSON.stringify([participant, record], inKeyOrder), 'base64url'),
    };
  },
  async gather(act, inputs) {
    await reportedTasks(
      act,
      inputs.map(({ id }) => keyFor(act, id)),
    );
    await participantsFor(
      act,
      inputs.map(({ participant }) => participant),
    );
  },
  async run(act, input, { json, title, outline, digest }) {
    const key = keyFor(act, input.id);
    const tasks = await reportedTasks(act, [key]);
    const known = tasks.get(key);
    if (known && (known.digest ?? digest) !== digest) {
      throw refuse(
        'sessions.differs',
        'A different record was already submitted with this id, and a record is never replaced.',
        'Give each task an id of its own.',
        { fields: [{ path: 'id', message: 'This id belongs to another record.' }] },
      );
    }
    if (known) return { id: known.session, duplicate: true, link: null };

    const { ref } = input.participant;
    const participant = await participantFor(act, input.participant);
    if (!participant.active) throw notTakingPart(`participant.${ref ? 'ref' : 'account'}`);
    const { owner, link } = await admit(act, participant);

    const id = newId();
    const own = (text: string) => act.text(text, 'participant', owner);
    const texts = { title: own(title), record: own(json) };
    act.append(sessionSubmitted, { id, owner, outline }, texts, privateTo(owner));
    tasks.set(key, { session: id, digest });
    act.insert('ReportedTask', { key, session: id, digest });
    return { id, duplicate: false, link };
  },
});

export const link = command({
  summary:
    'Makes a new link for a participant who has yet to claim their account. The old one ends.',
  does: 'grant',
  allow: ['reporter'],
  http: { path: '/sessions/links', status: 201 },
  secrets: 'own',
  input: z.object({ ref: reference }),
  async run(act, { ref }) {
    const participant = await participantFor(act, { ref });
    if (!participant.account || !participant.active) throw notTakingPart('ref');
    if (!(await isClaimable(act, participant.account))) {
      throw refuse(
        'sessions.claimed',
        'This account is no longer waiting to be claimed, so a reporter gets no link into it.',
        'They sign in with their password. If it is lost, whoever runs the site can make a link.',
      );
    }
    return { link: await newLink(act, participant, participant.account) };
  },
});
