import { Appender } from '../log/appender';
import type { Head } from '../store/store';
import type { Writer } from '../store/types';
import type { Surroundings } from './context';

/** One transaction, which the commands that are waiting share. */
export class Commit {
  readonly log: Appender;
  private readonly reads = new Map<string, Promise<unknown>>();

  constructor(
    readonly db: Writer,
    head: Head,
    readonly surroundings: Surroundings,
    readonly now: number,
  ) {
    this.log = new Appender(db, head);
  }

  shared<Value>(key: string, read: () => Promise<Value>): Promise<Value> {
    if (!this.reads.has(key)) this.reads.set(key, read());
    return this.reads.get(key) as Promise<Value>;
  }

  /** Lets the next command see all that came before it. */
  async catchUp(): Promise<void> {
    await this.log.flush();
    this.reads.clear();
  }
}
