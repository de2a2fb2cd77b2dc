// What outlives an erasure: the votes and the safety events, as numbers and fixed words.
import Big from 'big.js';
import { z } from 'zod';
import { departuresOf } from './departures';
import {
  CHANGES,
  currency,
  decimal,
  DECLINES,
  SAFETY_EVENTS,
  SETTLED_BY,
  type SessionRecord,
} from './record';
import { recount, VERDICT_RULE } from './verdict';

/** A member or a solution, by its place in the record, from 0. */
export const place = z.int().min(0);

export const outline = z.object({
  rule: z.int(),
  scripted: z.boolean(),
  members: z.int(),
  solutions: z.int(),
  rounds: z.array(
    z.array(
      z.object({
        member: place,
        approves: z.array(place),
        favorite: place.nullable(),
        declined: z.enum(DECLINES).optional(),
        change: z.enum(CHANGES).optional(),
      }),
    ),
  ),
  safetyEvents: z.array(z.object({ kind: z.enum(SAFETY_EVENTS), member: place.nullable() })),
  winner: place.nullable(),
  by: z.enum(SETTLED_BY),
  unanimous: z.boolean(),
  /** The recount found the rules departed from. */
  departed: z.boolean(),
  /** There is something to choose, and the votes as reported do not safely choose it. */
  needsPerson: z.boolean(),
  decision: z.object({ solution: place.nullable() }).optional(),
  /** The operator's own loss, whose published totals must not move when a record is erased. */
  absorbed: z.object({ amount: decimal, currency }).optional(),
});

export type Outline = z.output<typeof outline>;

export function outlineOf(record: SessionRecord): Outline {
  const { members, solutions, cost, decision } = record;
  const verdict = recount(record);
  const departures = departuresOf(record, verdict);
  const memberAt = (id: string) => members.findIndex((member) => member.id === id);
  const solutionAt = (label: string) => solutions.findIndex((one) => one.label === label);
  const solutionOrNone = (label?: string | null) => (label ? solutionAt(label) : null);
  const absorbed = Big(cost?.absorbed ?? 0).round(12);
  const inDoubt = verdict.provisional || departures.includes('verdict-differs');
  return {
    rule: VERDICT_RULE,
    scripted: isScripted(record),
    members: members.length,
    solutions: solutions.length,
    rounds: record.rounds.map(({ ballots }) =>
      ballots.map(({ member, approves, favorite, declined, change }) => ({
        member: memberAt(member),
        approves: approves.map(solutionAt),
        favorite: solutionOrNone(favorite),
        declined,
        change,
      })),
    ),
    safetyEvents: record.safetyEvents.map(({ kind, member }) => ({
      kind,
      member: member ? memberAt(member) : null,
    })),
    winner: solutionOrNone(verdict.winner),
    by: verdict.by,
    unanimous: verdict.unanimous,
    departed: departures.length > 0,
    needsPerson:
      solutions.length > 0 && verdict.by !== 'safety-hold' && (verdict.by === 'person' || inDoubt),
    decision: decision && { solution: solutionOrNone(decision.solution) },
    absorbed:
      cost && absorbed.gt(0) ? { amount: absorbed.toFixed(), currency: cost.currency } : undefined,
  };
}

/** One scripted contribution is enough: the result is then not the models' own. */
function isScripted(record: SessionRecord): boolean {
  const ballots = record.rounds.flatMap(({ ballots }) => ballots);
  return [record, record.tribunal, ...record.solutions, ...ballots].some((part) => part?.scripted);
}
