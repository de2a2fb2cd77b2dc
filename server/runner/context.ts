import { signInFirst, type Actor } from '@/lib/access/permission';
import { Bodies, type Remembered } from '../bodies/bodies';
import type { FullReader, Reader } from '../store/types';
import { Budget } from '../worker/budget';
import type { Hooks } from './subject';

/** What stays the same from one command or query to the next. */
export interface Surroundings extends Remembered {
  hooks: Hooks;
}

/** What a query sees: the record, who is asking, and the time. */
export class Context {
  readonly db: Reader;
  readonly bodies: Bodies;
  readonly hooks: Hooks;
  /** The first time at which an answer given through this context could change by itself. */
  until = Infinity;
  /** The runner gives a command the same one before and under the write lock. */
  budget = new Budget();

  constructor(
    db: FullReader,
    surroundings: Surroundings,
    readonly actor: Actor | null,
    readonly now: number,
  ) {
    this.db = db;
    this.hooks = surroundings.hooks;
    this.bodies = new Bodies(db, surroundings, actor);
  }

  /** The actor, where there must be one. */
  get self(): Actor {
    if (!this.actor) throw signInFirst();
    return this.actor;
  }

  /** Whether a deadline has come. Asking this way also ends the page's time in the cache then. */
  reached(deadline: number): boolean {
    if (this.now >= deadline) return true;
    this.until = Math.min(this.until, deadline);
    return false;
  }
}
