import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { refusalOf } from '@/lib/refusal';
import { logger, Outage } from '../logger';
import { systemClock, type Site } from '../site/site';

/** What a server does between requests, until it is told to stop or a chore is refused. */
export class Chores {
  readonly signal: AbortSignal;
  private readonly refused = new AbortController();
  private readonly running: Promise<void>[] = [];

  constructor(stop: AbortSignal) {
    this.signal = AbortSignal.any([stop, this.refused.signal]);
  }

  repeat(doing: string, milliseconds: number, work: () => unknown, { after = 0 } = {}): void {
    const { signal } = this;
    const outage = new Outage(doing);
    const pause = (time: number) => sleep(time, undefined, { signal }).catch(() => undefined);
    const run = async () => {
      if (after > 0) await pause(after);
      while (!signal.aborted) {
        try {
          await work();
          outage.passed();
        } catch (error) {
          if (refusalOf(error)) this.refused.abort(error);
          else outage.failed(error);
        }
        await pause(milliseconds);
      }
    };
    this.running.push(run());
  }

  async stopped(): Promise<void> {
    if (!this.signal.aborted) await once(this.signal, 'abort');
  }

  /** Waits for the work that is under way, and throws the refusal if there was one. */
  async finished(): Promise<void> {
    await Promise.all(this.running);
    this.refused.signal.throwIfAborted();
  }
}

/** More than the clocks of machines that are kept in time differ by. */
const BEHIND_SECONDS = 5;

/** While the clock is behind the log, the site's time stands still, which the operator must know. */
export function clockWatch(site: Site): () => void {
  let wasBehind = false;
  return () => {
    const seconds = site.head.time - systemClock();
    const isBehind = seconds > (wasBehind ? 0 : BEHIND_SECONDS);
    if (isBehind && !wasBehind)
      logger.warn(
        { seconds },
        'The clock is behind the log. Until it catches up, nothing falls due.',
      );
    if (wasBehind && !isBehind) logger.info('The clock has caught up with the log.');
    wasBehind = isBehind;
  };
}
