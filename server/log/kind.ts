import { z } from 'zod';
import type { Commitment } from '@/lib/log/entry';
import { refuse } from '@/lib/refusal';
import type { Writer } from '../store/types';

export type Texts = Record<string, Commitment | undefined>;

/** An entry with its facts opened: all that a projection may go by. */
export interface Event<Data = unknown, Named extends Texts = Texts> {
  index: number;
  time: number;
  actor: string | null;
  relayedBy: string | null;
  data: Data;
  texts: Named;
  factsBody: Commitment;
}

export interface Kind<Data = unknown, Named extends Texts = Texts> {
  name: string;
  /** A released kind never changes its meaning. To mend one, add its next version. */
  v: number;
  /** Ids, enums, integers and decimal strings only: facts can never be withdrawn. */
  facts: z.ZodType<Data>;
  texts: z.ZodType<Named>;
  /** Brings the tables up to date with a run of entries of this kind. */
  projectAll(db: Writer, events: Event<Data, Named>[]): Promise<unknown>;
}

type Projection<Data, Named extends Texts> =
  | { project(db: Writer, event: Event<Data, Named>): Promise<unknown> }
  | Pick<Kind<Data, Named>, 'projectAll'>
  /** The entry is the whole record of it. */
  | { project: null };

export function defineKind<Data, Named extends Texts = Record<string, never>>(
  spec: { name: string; v?: number; facts: z.ZodType<Data>; texts?: z.ZodType<Named> } & Projection<
    Data,
    Named
  >,
): Kind<Data, Named> {
  return {
    name: spec.name,
    v: spec.v ?? 1,
    facts: spec.facts,
    texts: spec.texts ?? (z.strictObject({}) as unknown as z.ZodType<Named>),
    async projectAll(db, events) {
      if ('projectAll' in spec) return spec.projectAll(db, events);
      for (const event of events) await spec.project?.(db, event);
    },
  };
}

export const kindKey = ({ name, v }: { name: string; v: number }) => `${name}/${v}`;

export const unknownKind = (key: string) =>
  refuse(
    'log.upgrade',
    `The log holds entries of the kind ${key}, which this version does not know.`,
    'Upgrade On Record.',
    { status: 503 },
  );

/** Projects events in order, handing each kind its unbroken runs at once. */
export async function project(db: Writer, events: { kind: Kind; event: Event }[]): Promise<void> {
  let run: Event[] = [];
  for (const [at, { kind, event }] of events.entries()) {
    run.push(event);
    if (events[at + 1]?.kind === kind) continue;
    await kind.projectAll(db, run);
    run = [];
  }
}
