import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';

/** Past this many, the key that has been quiet for longest is forgotten. */
export const MOST_KEYS = 10_000;

/** Allows so many of something in so many seconds, for each key. */
export class Throttle {
  private readonly limiter: RateLimiterMemory;
  private readonly keys = new LRUCache<string, true>({
    max: MOST_KEYS,
    dispose: (_, key) => void this.limiter.delete(key),
  });

  constructor(
    private readonly what: string,
    points: number,
    duration: number,
  ) {
    this.limiter = new RateLimiterMemory({ points, duration });
  }

  async count(key: string): Promise<void> {
    await this.limiter.consume(this.note(key)).catch(({ msBeforeNext }: RateLimiterRes) => {
      const minutes = Math.ceil(msBeforeNext / 60_000);
      throw refuse(
        'throttle',
        `There have been too many ${this.what} from your address.`,
        `Try again in ${counted(minutes, 'minute')}.`,
        { status: 429 },
      );
    });
  }

  /** Keys are kept as hashes, so that a long one takes no more room. */
  private note(key: string): string {
    const name = hash('sha256', key, 'base64url');
    this.keys.set(name, true);
    return name;
  }
}
