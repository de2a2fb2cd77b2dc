import type { Text } from '@/lib/bodies/text';
import type { Snippet } from '@/lib/search/snippet';
import type { Departure } from './departures';
import type { Outline } from './outline';
import type { SessionRecord, SettledBy } from './record';
import type { Verdict } from './verdict';

export interface SessionSummary {
  id: string;
  receivedAt: number;
  title: Text;
  by: SettledBy;
  scripted: boolean;
  departed: boolean;
  /** It waits for its participant's decision. */
  awaiting: boolean;
  decided: boolean;
  /** Where it matches a search. */
  snippet?: Snippet;
}

/** A record with what the recount makes of it. */
export interface Story {
  record: SessionRecord;
  verdict: Verdict;
  departures: Departure[];
  thinTests: boolean;
}

export interface Decision {
  /** The solution's place in the record; null if they took none. */
  solution: number | null;
  reason: Text;
  at: number | null;
  /** It came with the record, and was not made here. */
  reported: boolean;
}

export interface SessionView extends SessionSummary {
  entry: number;
  erasedAt: number | null;
  outline: Outline;
  /** Null once it is erased. */
  story: Story | null;
  decision: Decision | null;
  /** Others who have opened it: how often in all, and the latest. */
  openings: { total: number; items: { entry: number; time: number; who: string }[] };
}
