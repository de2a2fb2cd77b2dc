import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { refuse } from '@/lib/refusal';
import { counted } from '@/lib/words';

/** Allows so many of something in so many seconds, for each key. */
export class Throttle {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly what: string,
    points: number,
    duration: number,
  ) {
    this.limiter = new RateLimiterMemory({ points, duration });
  }

  async count(key: string): Promise<void> {
    await this.limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      const minutes = Math.ceil(msBeforeNext / 60_000);
      throw refuse(
        'throttle',
        `There have been too many ${this.what} from your address.`,
        `Try again in ${counted(minutes, 'minute')}.`,
        { status: 429 },
      );
    });
  }

  async refund(key: string): Promise<void> {
    await this.limiter.reward(key);
  }

  async forget(key: string): Promise<void> {
    await this.limiter.delete(key);
  }
}
