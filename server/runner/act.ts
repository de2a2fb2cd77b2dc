import { checkPermission, type Actor } from '@/lib/access/permission';
import { isPower, type Effect, type Power } from '@/lib/access/powers';
import { AUTHORIZED, REVIEWERS } from '@/lib/access/roles';
import type { Audience, Move } from '@/lib/bodies/audience';
import type { Viewed } from '@/lib/bodies/viewed';
import type { Commitment, FirstAudience } from '@/lib/log/entry';
import { refuse, type Refusal } from '@/lib/refusal';
import { bodiesErased, bodiesMoved, viewed } from '../bodies/kinds';
import { newBody, type NewBody } from '../bodies/new-body';
import { bodiesByName, utf8, type Unsalted, type Wanted } from '../bodies/stored';
import { isSealed, whyAbsent, type TextOf } from '../bodies/way';
import type { Appended } from '../log/appender';
import { compose, FACTS_NAME } from '../log/compose';
import type { Event, Kind, Texts } from '../log/kind';
import type { Prisma } from '../store/generated/sqlite/client';
import { insert, type Row } from '../store/insert';
import type { Writer } from '../store/types';
import type { Commit } from './commit';
import { Context } from './context';

const PUBLIC: FirstAudience = { audience: 'public' };

export const asJson = (result: unknown) => Buffer.from(JSON.stringify(result));

const lookUp =
  (bodies: Map<Commitment, Unsalted>): TextOf =>
  (commitment) => {
    const body = bodies.get(commitment ?? '');
    if (!body) return { state: 'none' };
    if (!body.bytes || isSealed(body)) return whyAbsent(body);
    return { state: 'shown', text: utf8(body.bytes) };
  };

/**
 * What a command sees and does, under the write lock. What it does is held back until it returns
 * or settles, so a command that refuses has changed nothing.
 */
export class Act extends Context {
  /** The entries that this command has made. */
  readonly events: Event[] = [];
  /** Whether anything of it has reached the transaction. */
  settled = false;
  private readonly unclaimed = new Map<Commitment, NewBody>();
  private readonly unchecked = new Set<Power>();
  private entries: Appended[] = [];
  private writes: ((db: Writer) => Promise<unknown>)[] = [];

  constructor(
    private readonly commit: Commit,
    actor: Actor | null,
  ) {
    super(commit.db, commit.surroundings, actor, commit.now);
  }

  /** Salts a new text. It is stored with the first entry that names it. */
  text(text: string, audience: Audience, owner?: string): Commitment {
    const body = newBody(Buffer.from(text), { audience, owner });
    this.unclaimed.set(body.commitment, body);
    return body.commitment;
  }

  /** Adds an entry. Facts for a `participant` audience make it show only as `private`. */
  append<Data, Named extends Texts>(
    kind: Kind<Data, Named>,
    data: NoInfer<Data>,
    texts: NoInfer<Named>,
    factsAudience = PUBLIC,
  ): Event<Data, Named> {
    const entry = compose({
      index: this.commit.log.size + this.entries.length,
      time: this.now,
      actor: this.actor?.id ?? null,
      relayedBy: this.actor?.relayedBy,
      ...{ kind, data, texts, factsAudience },
      claim: (commitment) => {
        const body = this.unclaimed.get(commitment);
        this.unclaimed.delete(commitment);
        return body;
      },
    });
    this.entries.push(entry);
    this.events.push(entry.event);
    return entry.event as Event<Data, Named>;
  }

  /** Changes a table that lives outside the log, such as the credentials. */
  write(write: (db: Writer) => Promise<unknown>): void {
    this.writes.push(write);
  }

  /** Like `write`, for a row that is inserted with those of a whole run of bulk commands. */
  insert<Table extends Prisma.ModelName>(table: Table, row: Row<Table>): void {
    this.write(async () => this.commit.collect(table, row, (db, rows) => insert(db, table, rows)));
  }

  /** Keeps a recipe's result for a text, so that it is never worked out again. */
  keep(body: Commitment, recipe: string, json: Buffer<ArrayBuffer>): void {
    this.write((db) => db.rendering.create({ data: { body, recipe, json } }));
  }

  /** Says what the command is doing. If that is barred, it is refused before anything is written. */
  exercise(effect: Effect): void {
    if (isPower(effect)) this.unchecked.add(effect);
  }

  /** Why a power is barred, for a command that would rather do without it than be refused. */
  barOn(power: Power): Promise<Refusal | null> {
    return this.shared(`bar on ${power}`, () => this.hooks.bar(this, power));
  }

  /** For the runner, before and after the command. */
  async checkPowers(): Promise<void> {
    for (const power of this.unchecked) {
      const bar = await this.barOn(power);
      if (bar) throw refuse(bar.rule, bar.reason, bar.next, bar);
    }
    this.unchecked.clear();
  }

  /** Makes what the command has done so far visible to its own later reads. */
  async settle(): Promise<void> {
    await this.checkPowers();
    this.settled = true;
    await this.handOver();
    await this.commit.log.flush();
  }

  /** For the runner, once the command has returned. */
  async handOver(): Promise<void> {
    this.commit.log.add(this.entries);
    this.entries = [];
    for (const write of this.writes.splice(0)) await write(this.commit.db);
  }

  /** Reads something once for a whole run of bulk commands. */
  shared<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    return this.commit.shared(key, read);
  }

  /** Changes the audience of bodies. `privateTo` hides the move itself, for a participant's own. */
  async move(
    bodies: Commitment[],
    to: Audience,
    why: Move,
    { owner, privateTo }: { owner?: string; privateTo?: string } = {},
  ): Promise<void> {
    if (bodies.length === 0) return;
    if (to !== 'public') await this.refuseFacts(bodies, ({ audience }) => audience === 'public');
    if (to === 'public' || to === 'review') {
      const before = [...(await this.bodies.info(bodies)).values()];
      if (before.some(({ audience }) => audience === 'restricted' || audience === 'participant'))
        this.exercise('release');
    }
    this.append(bodiesMoved, { bodies, to, why, owner }, {}, this.factsFor(privateTo));
  }

  /** Destroys texts and their salts, in the database's free pages too. */
  async erase(bodies: Commitment[], { privateTo }: { privateTo?: string } = {}): Promise<void> {
    if (bodies.length === 0) return;
    await this.refuseFacts(bodies, () => true);
    this.exercise('erase');
    this.append(bodiesErased, { bodies }, {}, this.factsFor(privateTo));
  }

  /**
   * The restricted way in. It adds a view entry, and the runner lets no result leave before that
   * is committed. It is for authorized people, and for whoever supplied the bodies.
   */
  async open(
    wanted: Commitment[],
    view: { what: Viewed; target: string; purpose: string },
  ): Promise<TextOf> {
    const { self } = this;
    const bodies = await this.shared(`bodies ${wanted.join()}`, () =>
      bodiesByName(this.commit.db, wanted),
    );
    for (const { owner, audience } of bodies.values()) {
      if (audience === 'public' || owner === self.id) continue;
      checkPermission({ allow: audience === 'review' ? REVIEWERS : AUTHORIZED }, self);
    }
    // What is relayed is read by the person who relays it.
    const facts = { what: view.what, target: view.target, viewer: self.relayedBy ?? self.id };
    this.append(
      viewed,
      facts,
      { purpose: this.text(view.purpose, 'restricted') },
      { audience: 'restricted' },
    );
    return lookUp(bodies);
  }

  /**
   * Reads bodies for a rule alone, such as finding a redacted passage in the next draft. Nothing
   * read here may reach a result or a refusal: to show a text, `open` it.
   */
  async consult(wanted: Wanted): Promise<TextOf> {
    return lookUp(await bodiesByName(this.commit.db, wanted));
  }

  private factsFor(participant: string | undefined): FirstAudience {
    return participant ? { audience: 'participant', owner: participant } : PUBLIC;
  }

  private async refuseFacts(bodies: Commitment[], fixed: (body: { audience: string }) => boolean) {
    for (const body of (await this.bodies.info(bodies)).values()) {
      if (body.name !== FACTS_NAME || !fixed(body)) continue;
      throw refuse(
        'bodies.facts',
        'The facts of an entry can be neither withdrawn nor erased.',
        'Choose one of its texts.',
      );
    }
  }
}
