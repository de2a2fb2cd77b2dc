import type { Submission } from '@/lib/sessions/record';

const LINE = 'total += Math.min(prices[index] * counts[index], ceiling);\n';

/**
 * A valid record of a task that three members agreed on, padded with code to `bytes` of JSON where
 * it is not that long already. `task` and `ref` name the task and its participant.
 */
export function sessionRecord(task: string, ref: string, bytes = 0): Submission {
  const members = ['alder', 'briar', 'cedar'];
  const withCode = (content: string): Submission => ({
    id: task,
    participant: { ref },
    title: 'Add up a basket',
    members: members.map((id) => ({ id })),
    solutions: [
      { label: 'A', files: [{ path: 'basket.js', content }] },
      { label: 'B', files: [{ path: 'basket.js', content: LINE }] },
    ],
    tests: [
      { solution: 'A', suite: 'Shared', passed: 24, total: 24 },
      { solution: 'B', suite: 'Shared', passed: 20, total: 24 },
    ],
    rounds: [
      {
        ballots: members.map((member) => ({
          ...{ member, approves: ['A'], favorite: 'A' },
          reason: 'It passes every test.',
        })),
      },
    ],
    cost: { currency: 'USD', limit: '2.00', billed: '0.42' },
    verdict: { winner: 'A', by: 'approvals' },
  });
  const room = Math.max(bytes - JSON.stringify(withCode('')).length, 0);
  // A line break takes two bytes in JSON.
  const width = LINE.length + 1;
  return withCode(
    LINE.repeat(Math.floor(room / width)) +
      LINE.slice(0, -1)
        .padEnd(width)
        .slice(0, room % width),
  );
}
