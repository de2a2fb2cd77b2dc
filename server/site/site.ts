import { LRUCache } from 'lru-cache';
import { formatVerifierKey, type Signer } from '@/lib/log/note';
import { SignIn } from '../accounts/sign-in';
import { Anchor } from '../anchor/anchor';
import { checkAnchor, checkContinues } from '../anchor/check';
import { Concordance } from '../bodies/concordance';
import type { Renderings } from '../bodies/way';
import { readForm } from '../forms/read-form';
import { isSignedWith, signerFor } from '../keys/signer';
import { unknownKind } from '../log/kind';
import { Outage } from '../logger';
import type { Caller } from '../runner/caller';
import type { Done } from '../runner/queue';
import { Runner } from '../runner/runner';
import type { Secrets } from '../secrets';
import { listIn } from '../store/lists';
import type { Head, Store } from '../store/store';
import type { Reader } from '../store/types';
import {
  hooks,
  kinds,
  operations,
  type CommandName,
  type InputOf,
  type QueryName,
  type ResultOf,
} from '../subjects';
import { Throttle } from '../throttle';

/** Gives the time in whole Unix seconds. */
export type Clock = () => number;
export const systemClock: Clock = () => Math.floor(Date.now() / 1000);

/** As JSON. A parsed document is three times its source, and takes more still in memory. */
const RENDERING_BYTES = 16 * 1024 * 1024;

export function checkKinds(head: Head): void {
  const unknown = listIn(head.kinds).find((key) => !kinds.has(key));
  if (unknown) throw unknownKind(unknown);
}

interface Framed {
  result: ResultOf<'site.frame'>;
  until: number;
  shown: number;
}

/** An open site: what the console, the pages, the API and the command line all call. */
export class Site {
  readonly signIn: SignIn;
  readonly runner: Runner;
  readonly concordance: Concordance;
  private readonly anchor: Anchor;
  private readonly renderings: Renderings = new LRUCache({ maxSize: RENDERING_BYTES });
  private readonly scrubbing = new Outage('scrubbing');
  private readonly throttles = new Map<string, Throttle>();
  private framed: Framed | undefined;

  private constructor(
    readonly store: Store,
    readonly secrets: Secrets,
    private readonly clock: Clock,
    /** The latest head that this process has seen committed. */
    public head: Head,
    private signer: Signer,
  ) {
    this.anchor = new Anchor(store.location.folder);
    this.signIn = new SignIn(this);
    this.concordance = new Concordance(store.reader);
    this.runner = new Runner({
      ...{ store, hooks, clock },
      secret: secrets.sessionKey,
      renderings: this.renderings,
      concordance: this.concordance,
      now: () => this.now(),
      checkHead: (db, head) => this.checkHead(db, this.head, head),
      committed: (head) => {
        this.saw(head);
        return this.scrub();
      },
    });
  }

  static async open(store: Store, secrets: Secrets, clock = systemClock): Promise<Site> {
    const head = await checkAnchor(store, secrets);
    checkKinds(head);
    const site = new Site(store, secrets, clock, head, signerFor(store.location.folder, head));
    site.anchor.advance(head);
    return site;
  }

  /** The clock, but never before the last entry: a clock that steps back revives no permission. */
  now(): number {
    return Math.max(this.clock(), this.head.time);
  }

  get verifierKey(): string {
    return formatVerifierKey(this.signer);
  }

  async ask<Name extends QueryName>(
    name: Name,
    input: InputOf<Name>,
    caller: Caller = null,
  ): Promise<ResultOf<Name>> {
    return (await this.askUntil(name, input, caller)).result;
  }

  /** Also says until when the answer holds if nothing is added to the log. */
  askUntil<Name extends QueryName>(name: Name, input: InputOf<Name>, caller: Caller = null) {
    return this.runner.ask(operations[name], input, caller) as Promise<{
      result: ResultOf<Name>;
      until: number;
    }>;
  }

  /** The frame takes more queries than most pages, and holds for as long as a cached page does. */
  async frame(): Promise<Framed> {
    const { shown } = this.head;
    if (this.framed?.shown === shown && this.now() < this.framed.until) return this.framed;
    return (this.framed = { ...(await this.askUntil('site.frame', {})), shown });
  }

  async run<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    caller: Caller,
  ): Promise<ResultOf<Name>> {
    return (await this.runWithReceipt(name, input, caller)).result;
  }

  /** Also says which entries the command made. */
  runWithReceipt<Name extends CommandName>(name: Name, input: InputOf<Name>, caller: Caller) {
    return this.runner.run(name, operations[name], input, caller) as Promise<Done<ResultOf<Name>>>;
  }

  /** Refuses a caller who may not run a command, without running it. */
  async admit(name: CommandName, caller: Caller): Promise<void> {
    await this.runner.admit(operations[name], caller, undefined);
  }

  /** Turns a form, or a query string, into the input of a command or query. */
  readForm<Name extends CommandName | QueryName>(name: Name, form: FormData | URLSearchParams) {
    const zone = async () => (await this.ask('settings.get', {})).zone;
    return readForm(operations[name], form, zone) as Promise<InputOf<Name>>;
  }

  /** Counts a try at a command that anyone may run, and refuses an address past its limit. */
  async throttle(name: string, address: string): Promise<void> {
    const operation = operations[name];
    if (operation?.type !== 'command' || !operation.perAddress) return;
    const { what, most, seconds } = operation.perAddress;
    const throttle = this.throttles.get(name) ?? new Throttle(what, most, seconds);
    this.throttles.set(name, throttle);
    await throttle.count(address);
  }

  /** Takes note of what other processes have committed, and refuses a log that has lost entries. */
  async catchUp(): Promise<void> {
    const { size } = this.head;
    const head = await this.store.head();
    // If this process committed meanwhile, that head was checked under the write lock.
    if (this.head.size !== size && head.size <= this.head.size) return;
    await this.checkHead(this.store.reader, this.head, head);
    this.saw(head);
  }

  /** Clears what an erasure left in free pages, if that is still to do. */
  async scrub(): Promise<void> {
    if (!this.head.unscrubbed) return;
    await this.store.scrub(this.head).then(
      () => this.scrubbing.passed(),
      (error: unknown) => this.scrubbing.failed(error),
    );
  }

  async close(): Promise<void> {
    await this.runner.idle();
    this.anchor.flush();
    await this.store.close();
  }

  /** Every head passes here, so a database that was swapped during an outage is noticed at once. */
  private async checkHead(db: Reader, known: Head, head: Head): Promise<Signer> {
    checkKinds(head);
    if (head.checkpoint !== known.checkpoint) await checkContinues(db, known, head);
    // Another process may have rotated the key.
    if (!isSignedWith(this.signer, head)) this.signer = signerFor(this.store.location.folder, head);
    return this.signer;
  }

  private saw(head: Head): void {
    if (head.size < this.head.size) return;
    if (head.hidden !== this.head.hidden) this.renderings.clear();
    this.head = head;
    this.anchor.advance(head);
  }
}
