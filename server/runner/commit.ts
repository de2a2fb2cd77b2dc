import { Appender } from '../log/appender';
import type { Head } from '../store/store';
import type { Writer } from '../store/types';
import type { Surroundings } from './context';

/** One transaction, which the commands that are waiting share. */
export class Commit {
  readonly log: Appender;
  private readonly reads = new Map<string, Promise<unknown>>();
  private readonly collected = new Map<
    string,
    { items: unknown[]; write(db: Writer, items: unknown[]): Promise<unknown> }
  >();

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

  /** Does `write` once for all the items that are added under `key` before the next catch-up. */
  collect<Item>(
    key: string,
    item: Item,
    write: (db: Writer, items: Item[]) => Promise<unknown>,
  ): void {
    const collected = this.collected.get(key) ?? { items: [], write };
    collected.items.push(item);
    this.collected.set(key, collected);
  }

  /** Lets the next command see all that came before it. */
  async catchUp(): Promise<void> {
    await this.log.flush();
    for (const { items, write } of this.collected.values()) await write(this.db, items);
    this.collected.clear();
    this.reads.clear();
  }
}
