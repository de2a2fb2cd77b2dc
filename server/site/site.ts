import { LRUCache } from 'lru-cache';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { formatVerifierKey, type Signer } from '@/lib/log/note';
import { refuse } from '@/lib/refusal';
import { SignIn } from '../accounts/sign-in';
import type { Renderings } from '../bodies/way';
import { readForm } from '../forms/read-form';
import { unknownKind } from '../log/kind';
import { logFault } from '../logger';
import type { Caller } from '../runner/caller';
import type { Done } from '../runner/queue';
import { Runner } from '../runner/runner';
import { signerOf, type Secrets } from '../secrets';
import type { Head, Store } from '../store/store';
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

const RENDERING_BYTES = 48 * 1024 * 1024;

function checkKinds(head: Head): void {
  const unknown = head.kinds.split(' ').find((key) => key !== '' && !kinds.has(key));
  if (unknown) throw unknownKind(unknown);
}

/** An open site: what the console, the pages, the API and the command line all call. */
export class Site {
  readonly signIn: SignIn;
  readonly runner: Runner;
  private readonly signer: Signer;
  private readonly renderings: Renderings = new LRUCache({ maxSize: RENDERING_BYTES });
  private readonly throttles = new Map<string, Throttle>();

  private constructor(
    readonly store: Store,
    readonly secrets: Secrets,
    private readonly clock: Clock,
    /** The latest head that this process has seen committed. */
    public head: Head,
  ) {
    this.signer = signerOf(secrets);
    this.signIn = new SignIn(store, () => this.now());
    this.runner = new Runner({
      ...{ store, hooks, clock },
      signer: this.signer,
      secret: secrets.sessionKey,
      renderings: this.renderings,
      now: () => this.now(),
      checkHead: checkKinds,
      committed: (head) => this.saw(head),
    });
  }

  static async open(store: Store, secrets: Secrets, clock = systemClock): Promise<Site> {
    const site = new Site(store, secrets, clock, await store.head());
    checkKinds(site.head);
    if (site.head.size > 0) {
      await openCheckpoint(site.head.checkpoint, site.signer).catch(() => {
        throw refuse(
          'site.key',
          'The log in this database was not signed with the key in secrets.json.',
          'Check that ONRECORD_DATA and DATABASE_URL belong to the same site.',
        );
      });
    }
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

  async run<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    caller: Caller,
  ): Promise<ResultOf<Name>> {
    const done = await this.runner.run(name, operations[name], input, caller);
    return (done as Done<ResultOf<Name>>).result;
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

  /** Counts one of `what` from an address, and refuses past `most` in `seconds`. */
  throttle(what: string, address: string, most: number, seconds: number): Promise<void> {
    const throttle = this.throttles.get(what) ?? new Throttle(what, most, seconds);
    this.throttles.set(what, throttle);
    return throttle.count(address);
  }

  /** Takes note of what other processes have committed. */
  async catchUp(): Promise<void> {
    const head = await this.store.head();
    checkKinds(head);
    await this.saw(head);
  }

  async close(): Promise<void> {
    await this.runner.idle();
    await this.store.close();
  }

  private async saw(head: Head): Promise<void> {
    if (head.size < this.head.size) return;
    if (head.hidden !== this.head.hidden) this.renderings.clear();
    this.head = head;
    if (head.unscrubbed)
      await this.store.scrub(head).catch((error) => logFault('scrubbing', error));
  }
}
