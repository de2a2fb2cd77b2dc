// What a reporter can do.
import { hash } from 'node:crypto';
import { z } from 'zod';
import { refuse } from '@/lib/refusal';
import { coherentSubmission } from '@/lib/sessions/coherence';
import { outlineOf } from '@/lib/sessions/outline';
import { recordJsonSchema, reference } from '@/lib/sessions/record';
import { scrubbed } from '@/lib/sessions/texts';
import { newId } from '../ids';
import { command, query } from '../runner/operation';
import { insert } from '../store/insert';
import { privateTo, sessionSubmitted } from './kinds';
import { admit, isClaimable, keyFor, newLink, notTakingPart, participantFor } from './participants';

/** RFC 8785 would do, but it refuses half an emoji, which a clipped test log often ends in. */
const inKeyOrder = (_: string, value: unknown) =>
  typeof value !== 'object' || value === null || Array.isArray(value)
    ? value
    : Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));

export const schema = query({
  summary: 'The JSON Schema of a session record.',
  allow: 'anyone',
  http: { path: '/sessions/schema.json' },
  input: z.object({}),
  run: recordJsonSchema,
});

export const submit = command({
  summary: 'Stores the record of a finished task. A new participant’s link comes back with it.',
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
  async run(act, input, { json, title, outline, digest }) {
    // This table is written at once, so it also shows a twin that came in the same commit.
    const key = keyFor(act, input.id);
    const known = await act.db.reportedTask.findUnique({ where: { key } });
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
    act.write((db) => insert(db, 'ReportedTask', [{ key, session: id, digest }]));
    return { id, duplicate: false, link };
  },
});

export const link = command({
  summary:
    'Makes a new link for a participant who has yet to claim their account. The old one ends.',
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
