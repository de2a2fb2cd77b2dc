import { createHmac } from 'node:crypto';
import type { Facts } from '@/lib/log/entry';
import { refuse } from '@/lib/refusal';
import type { Act } from './act';
import type { Job } from './queue';

/** The answer to a command that was done before: its entry, and the id that this gave. */
export interface Repeated {
  repeated: number;
  id?: string;
}

const idOf = (value: unknown) => (value as { id?: string } | undefined)?.id;

async function recall(act: Act, index: number): Promise<Repeated> {
  const { bytes } = await act.db.entry.findUniqueOrThrow({ where: { index } });
  const { facts: body } = JSON.parse(Buffer.from(bytes).toString()) as { facts: string };
  const facts = (await act.consult([body]))(body);
  if (facts.state !== 'shown') return { repeated: index };
  return { repeated: index, id: idOf((JSON.parse(facts.text) as Facts).data) };
}

/** Makes a job happen at most once for a key. The key remembers an entry, never a response. */
export function once<Result>(
  job: Job<Result>,
  key: string,
  request: unknown,
  secret: string,
): Job<Result | Repeated> {
  // Keyed, because a plain hash would let the words of a restricted input be guessed.
  const digest = createHmac('sha256', secret).update(JSON.stringify(request)).digest('base64url');
  return {
    ...job,
    bulk: false,
    async run(act) {
      const account = act.self.relayedBy ?? act.self.id;
      const known = await act.db.idempotencyKey.findUnique({
        where: { account_key: { account, key } },
      });
      if (known?.request === digest) return recall(act, known.entry);
      if (known) {
        throw refuse(
          'idempotency.reused',
          'This idempotency key was used for a different request.',
          'Use a new key for a new request.',
          { status: 422 },
        );
      }
      const result = await job.run(act);
      // A command may make other things on its way, so the entry is the one that its result names.
      const named = act.events.find(({ data }) => idOf(result) && idOf(data) === idOf(result));
      const entry = (named ?? act.events[0])?.index;
      if (entry !== undefined) {
        act.write((db) =>
          db.idempotencyKey.create({ data: { account, key, request: digest, entry } }),
        );
      }
      return result;
    },
  };
}
