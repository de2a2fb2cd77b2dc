import type { Outline } from './outline';
import type { SessionRecord } from './record';

/** An erased solution is known only by its place. */
export const stubLabel = (place: number) => `no. ${place + 1}`;

/** What is left of an erased record, in the shape of a whole one. */
export function stubRecord(outline: Outline): SessionRecord {
  const memberAt = (place: number) => `Member ${place + 1}`;
  return {
    ...{ id: '', title: '', scripted: outline.scripted },
    ...{ solutions: [], tests: [], flags: [], audit: [] },
    members: Array.from({ length: outline.members }, (_, place) => ({ id: memberAt(place) })),
    rounds: outline.rounds.map((ballots) => ({
      ballots: ballots.map(({ member, approves, favorite, ...grounds }) => ({
        ...grounds,
        member: memberAt(member),
        approves: approves.map(stubLabel),
        favorite: favorite === null ? null : stubLabel(favorite),
      })),
    })),
    safetyEvents: outline.safetyEvents.map(({ kind, member }) => ({
      kind,
      member: member === null ? undefined : memberAt(member),
    })),
  };
}
