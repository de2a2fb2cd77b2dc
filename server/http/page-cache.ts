import type { IncomingMessage, ServerResponse } from 'node:http';
import { LRUCache } from 'lru-cache';
import { KEEP_HEADER, type KeptFor } from '@/lib/http';
import { Kept, type Fetched } from './kept';

const MOST_BYTES = 32 * 1024 * 1024;

/** Where the record stands. */
export interface Standing {
  head: { shown: number; size: number };
  now(): number;
}

interface Held {
  kept: Kept;
  keptFor: KeptFor | null;
  /** The head as it was before the response was asked for. */
  head: Standing['head'];
  until: number;
}

/** Keeps public responses until the record changes or a deadline comes. */
export class PageCache {
  private readonly held: LRUCache<string, Held>;
  private readonly fetching = new Map<string, Promise<Held>>();

  constructor(
    private readonly record: Standing,
    private readonly fetch: (url: string) => Promise<Fetched>,
    maxSize = MOST_BYTES,
  ) {
    this.held = new LRUCache({
      maxSize,
      sizeCalculation: ({ kept }, url) => kept.size + url.length * 2,
    });
  }

  get bytes(): number {
    return this.held.calculatedSize;
  }

  serve(url: string, request: IncomingMessage, response: ServerResponse): Promise<void> | void {
    const held = this.held.get(url);
    if (held && this.holds(held)) return held.kept.send(request, response);
    return this.fill(url).then(({ kept }) => kept.send(request, response));
  }

  /** Frees what a change has outdated, so that withdrawn text does not linger in memory. */
  sweep(): void {
    for (const [url, held] of [...this.held.entries()])
      if (!this.holds(held)) this.held.delete(url);
  }

  private holds({ keptFor, head, until }: Held): boolean {
    if (keptFor === null) return false;
    if (keptFor !== 'ever' && head[keptFor] !== this.record.head[keptFor]) return false;
    return until === Infinity || this.record.now() < until;
  }

  /** Requests that miss together share one fetch, unless the log has grown between them. */
  private fill(url: string): Promise<Held> {
    const { shown, size } = this.record.head;
    const key = `${url.startsWith('/log') ? size : shown} ${url}`;
    let filling = this.fetching.get(key);
    if (!filling) {
      filling = this.fetchHeld(url, { shown, size }).finally(() => this.fetching.delete(key));
      this.fetching.set(key, filling);
    }
    return filling;
  }

  private async fetchHeld(url: string, head: Standing['head']): Promise<Held> {
    const {
      status,
      body,
      headers: { [KEEP_HEADER]: terms, ...headers },
    } = await this.fetch(url);
    const [keptFor = null, until] =
      typeof terms === 'string' && status < 500 ? terms.split(' ') : [];
    const kept = await Kept.of({ status, headers, body }, keptFor !== null);
    const held = { kept, keptFor: keptFor as KeptFor | null, head, until: Number(until) };
    if (this.holds(held)) this.held.set(url, held);
    else this.held.delete(url);
    return held;
  }
}
