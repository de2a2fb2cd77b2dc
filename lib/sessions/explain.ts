// The verdict and its departures from the rules, in sentences.
import Big from 'big.js';
import { counted } from '@/lib/words';
import type { Departure } from './departures';
import { CLEAR_LEAD, passRate } from './pass-rates';
import type { SettledBy } from './record';
import type { Story } from './view';
import { listed, memberName, money, percent, SETTLED_WORDS } from './words';

export function headline({ winner, by }: { winner: string | null; by?: SettledBy }): string {
  if (winner !== null) return `Solution ${winner} is recommended`;
  return by === 'safety-hold' ? 'The task was stopped' : 'No solution is recommended';
}

export function why({ record, verdict }: Story): string {
  const { winner, by, tied, tally, voters } = verdict;
  const { approvals = 0, favorites = 0 } = tally.find(({ label }) => label === winner) ?? {};
  const level = `Solutions ${listed(tied)} were level on approvals and favorites`;
  switch (by) {
    case 'approvals':
      return `It has the most approvals: ${approvals} of ${counted(voters, 'voting member')} would ship it.`;
    case 'favorites':
      return `It was level on approvals, with ${approvals} of ${voters}, and has the most favorites: ${favorites}.`;
    case 'tests':
      return winner === null || record.tribunal?.recommends === winner
        ? `${level}, and the Tribunal recommended this one.`
        : `${level}, and its pass rate of ${percent(passRate(record, winner))} is at least ${CLEAR_LEAD} points ahead.`;
    case 'person':
      if (tally.length === 0) return 'The task ended before any solution was finished.';
      return tied.length > 0
        ? `${level}, and the tests do not clearly separate them. A person decides.`
        : 'No member approved any solution. A person decides.';
    case 'safety-hold':
      return 'A member declined on safety grounds, so nothing is recommended and a person reviews the task. Declining never counts against a member.';
  }
}

const outcomeWords = (winner: string | null, by?: SettledBy) =>
  (winner === null ? 'no winner' : `solution ${winner}`) +
  (by ? ` (${SETTLED_WORDS[by].toLowerCase()})` : '');

export function departureWords(
  departure: Departure,
  { record, verdict }: Story,
): [title: string, detail: string] {
  const { verdict: reported, cost } = record;
  switch (departure) {
    case 'verdict-differs':
      return [
        'The reported verdict differs from the recount',
        `Reported: ${outcomeWords(reported?.winner ?? null, reported?.by)}. Counted from the ballots: ${outcomeWords(verdict.winner, verdict.by)}.`,
      ];
    case 'skipped-round':
      return [
        'A second round was needed, and was not held',
        'It may be skipped only when all have the same favorite, the tests do not point elsewhere, and nothing is flagged. The verdict is provisional.',
      ];
    case 'unexplained-change':
      return [
        'A change of mind gave no reason',
        `So it does not count: for ${listed(verdict.ignoredChanges.map((id) => memberName(record, id)))}, the first vote stands.`,
      ];
    case 'went-on-after-decline':
      return [
        'The task went on after a safety decline',
        'Something was voted on, recommended or taken after a member had declined. It should all have stopped.',
      ];
    case 'over-limit': {
      const { billed = 0, limit = 0, currency = '' } = cost ?? {};
      return [
        'The bill is above the limit',
        `${money(billed, currency)} was billed, which is ${money(Big(billed).minus(limit), currency)} more than the limit.`,
      ];
    }
  }
}
