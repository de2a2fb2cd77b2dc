import { LRUCache } from 'lru-cache';
import type { Actor, Permission } from '@/lib/access/permission';
import { holdsAny } from '@/lib/access/roles';
import { CONFIRMED } from '@/lib/access/sign-in';
import { refusalOf } from '@/lib/refusal';
import { spendUse } from '../grants/lending';
import { logFault } from '../logger';
import { Budget } from '../worker/budget';
import { requireConfirmed } from '../sign-in/standing';
import { authorize, identify, relayFor, type Caller } from './caller';
import { Context } from './context';
import { once } from './idempotency';
import { validate, withoutSecrets } from './input';
import type { Command, Query } from './operation';
import { Queue, type Done, type Job, type QueueParts } from './queue';
import { recordRefusal } from './refused';

export interface RunnerParts extends QueueParts {
  /** The clock, but never before the last entry. */
  now: () => number;
  secret: string;
}

/** The one way to ask or change anything, whichever interface the request came by. */
export class Runner {
  private readonly queue: Queue;
  /** Callers just found to have a right. It only admits them to the queue, where it is read again. */
  private readonly admitted = new LRUCache<string, { actor: Actor | null }>({
    max: 1000,
    ttl: 1000,
  });

  constructor(private readonly parts: RunnerParts) {
    this.queue = new Queue(parts);
  }

  context(actor: Actor | null = null): Context {
    return new Context(this.parts.store.reader, this.parts, actor, this.parts.now());
  }

  async ask(
    query: Query,
    input: unknown,
    caller: Caller,
  ): Promise<{ result: unknown; until: number }> {
    const context = this.context(await this.admit(query, caller, relayFor(input)));
    const result = await query.run(context, validate(query.input, input));
    return { result, until: context.until };
  }

  async run(
    name: string,
    command: Command,
    raw: unknown,
    caller: Caller,
    idempotencyKey?: string,
  ): Promise<Done> {
    try {
      const model = relayFor(raw);
      const who = JSON.stringify([name, caller, model]);
      let admitted = command.bulk ? this.admitted.get(who) : undefined;
      if (!admitted) {
        admitted = { actor: await this.admit(command, caller, model) };
        if (command.bulk) this.admitted.set(who, admitted);
      }
      const budget = new Budget();
      if (CONFIRMED.includes(name) && caller && caller !== 'host' && 'signIn' in caller)
        await requireConfirmed(this.parts.store.reader, caller.signIn, this.parts.now());
      const input = await withoutSecrets(command, validate(command.input, raw), budget);
      const prepared = await command.prepare?.(
        input,
        Object.assign(this.context(admitted.actor), { budget }),
      );

      const job: Job = {
        bulk: command.bulk ?? false,
        authorize: (commit) =>
          commit.shared(who, () => authorize(commit.db, command, caller, model, commit.now)),
        gather: command.gather && { who, input, read: command.gather },
        async run(act) {
          act.budget = budget;
          act.exercise(command.does);
          await act.checkPowers();
          const result = await command.run(act, input, prepared);
          await act.checkPowers();
          spendUse(act, name);
          return result;
        },
      };
      const keyed = idempotencyKey !== undefined && !command.view && admitted.actor !== null;
      return await this.queue.add(
        keyed ? once(job, idempotencyKey, [name, input], this.parts.secret) : job,
      );
    } catch (error) {
      await this.noteRefusal(name, caller, error).catch((fault) =>
        logFault('recording a refusal', fault),
      );
      throw error;
    }
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  admit(operation: Permission, caller: Caller, model: string | undefined) {
    return authorize(this.parts.store.reader, operation, caller, model, this.parts.now());
  }

  /** A rule that stopped a member is on the record. A slip in a form is not. */
  private async noteRefusal(name: string, caller: Caller, error: unknown): Promise<void> {
    const refusal = refusalOf(error);
    if (!refusal || ![403, 409].includes(refusal.status) || caller === null || caller === 'host')
      return;
    if (refusal.rule === 'revision.stale') return;
    // What someone does as a participant stays private, though they be a member too.
    if (name.startsWith('sessions.')) return;
    const actor = await identify(this.parts.store.reader, caller, this.parts.now());
    if (actor && holdsAny(actor, ['member']))
      await this.queue.add(recordRefusal(actor, name, refusal.rule));
  }
}
