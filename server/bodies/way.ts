import { setImmediate } from 'node:timers/promises';
import type { LRUCache } from 'lru-cache';
import type { Text } from '@/lib/bodies/text';
import type { Commitment } from '@/lib/log/entry';
import { chunks } from '../store/chunks';
import { rowsWith } from '../store/select';
import type { FullReader } from '../store/types';
import type { Listed } from './concordance';
import {
  bodiesByName,
  infoByName,
  utf8,
  type Unsalted,
  type BodyInfo,
  type Wanted,
} from './stored';

export type TextOf = (commitment: Commitment | null | undefined) => Text;

/** How to work something out from a text. A new `name` disposes of the old results. */
export interface Recipe<Result> {
  name: string;
  make(text: string): Promise<Result>;
}

export type Renderings = LRUCache<string, { result: unknown }>;

export interface FoundText extends Listed {
  name: string;
  text: string;
}

/** Any one of them may be a document of megabytes. */
const TEXTS_AT_ONCE = 16;

/** Sealed, or revealed so far to one account alone. */
export const isSealed = ({ audience, moved }: BodyInfo) =>
  audience === 'sealed' || (audience === 'participant' && moved === 'reveal');

export function whyAbsent(body: Unsalted): Text {
  const { audience, moved, bytes } = body;
  if (bytes === null) return { state: 'erased' };
  if (audience === 'review') return { state: 'awaiting-review' };
  if (isSealed(body)) return { state: 'sealed' };
  return { state: moved === 'withdrawal' ? 'under-review' : 'restricted' };
}

/**
 * One audience's way in to the bodies. Where a body was reissued with redactions, the reissue is
 * read in its place, so whatever holds the old commitment needs no change.
 */
export class Way {
  constructor(
    private readonly db: FullReader,
    private readonly renderings: Renderings,
    private readonly admits: (body: BodyInfo) => boolean,
  ) {}

  /** Reads many texts at once, and returns a look-up for them. */
  async texts(wanted: Wanted): Promise<TextOf> {
    const bodies = await bodiesByName(this.db, wanted);
    const reissues = await bodiesByName(
      this.db,
      [...bodies.values()].map(({ reissue }) => reissue),
    );
    return (commitment) => {
      const first = bodies.get(commitment ?? '');
      const body = reissues.get(first?.reissue ?? '') ?? first;
      if (!body) return { state: 'none' };
      const shown = body.bytes && this.admits(body) ? body.bytes : null;
      return shown ? { state: 'shown', text: utf8(shown) } : whyAbsent(body);
    };
  }

  async text(commitment: Commitment | null | undefined): Promise<Text> {
    return (await this.texts([commitment]))(commitment);
  }

  /** The body that is read for `commitment`, or null if this way does not lead to it. */
  async current(commitment: Commitment): Promise<BodyInfo | null> {
    return (await this.currentOf([commitment]))(commitment);
  }

  /** `current` for many bodies at once. */
  async currentOf(wanted: Wanted): Promise<(commitment: Commitment) => BodyInfo | null> {
    const bodies = await infoByName(this.db, wanted);
    const reissued = [...bodies.values()].flatMap(({ reissue }) => reissue ?? []);
    const later = reissued.length > 0 ? await this.currentOf(reissued) : null;
    return (commitment) => {
      const body = bodies.get(commitment);
      if (body?.reissue) return later?.(body.reissue) ?? null;
      return body && this.admits(body) ? body : null;
    };
  }

  /** A slow result for a text, kept between requests, so it must not be changed. */
  async rendering<Result>(commitment: Commitment, recipe: Recipe<Result>): Promise<Result | null> {
    const body = (await this.current(commitment))?.commitment;
    if (!body) return null;
    const key = `${body} ${recipe.name}`;
    const known = this.renderings.get(key);
    if (known) return known.result as Result;

    const stored = await rowsWith(this.db, 'Rendering', 'body', [body]);
    const kept = stored.find((row) => row.recipe === recipe.name);
    if (kept) {
      const result = JSON.parse(utf8(kept.json)) as Result;
      this.renderings.set(key, { result }, { size: kept.json.length });
      return result;
    }
    const source = await this.text(body);
    if (source.state !== 'shown') return null;
    const result = await recipe.make(source.text);
    this.renderings.set(key, { result }, { size: JSON.stringify(result).length });
    return result;
  }

  /** Reads in turn those that this way leads to. A reissue is a text of its own here. */
  async *each(listed: Listed[]): AsyncGenerator<FoundText> {
    for (const part of chunks(listed, TEXTS_AT_ONCE)) {
      const names = part.map(({ commitment }) => commitment);
      const bodies = await bodiesByName(this.db, names);
      for (const body of names.map((name) => bodies.get(name))) {
        if (!body?.bytes || !this.admits(body)) continue;
        const { commitment, entry, name, audience, bytes } = body;
        yield { commitment, entry, name, isPublic: audience === 'public', text: utf8(bytes) };
      }
      // SQLite's driver never yields by itself, which would stop the site meanwhile.
      await setImmediate();
    }
  }
}
