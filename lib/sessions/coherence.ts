// What a JSON Schema cannot say: that the parts of a record agree with each other.
import type { z } from 'zod';
import { submission } from './record';

type Path = (string | number)[];

function* problemsIn(record: z.output<typeof submission>): Generator<[Path, string]> {
  const known = {
    member: record.members.map(({ id }) => id),
    solution: record.solutions.map(({ label }) => label),
  };
  function* named(what: keyof typeof known, name: string | null | undefined, ...path: Path) {
    if (name && !known[what].includes(name))
      yield [path, `No ${what} of this record has that name.`] as [Path, string];
  }
  function* once(names: string[], pathOf: (at: number) => Path) {
    for (const [at, name] of names.entries()) {
      if (names.indexOf(name) < at) yield [pathOf(at), 'This is given twice.'] as [Path, string];
    }
  }

  const { participant, startedAt = 0, finishedAt = Infinity } = record;
  if ((participant.ref === undefined) === (participant.account === undefined))
    yield [['participant', 'ref'], 'Give either `ref` or `account`.'];
  if (finishedAt < startedAt) yield [['finishedAt'], 'This is before `startedAt`.'];
  yield* once(known.member, (at) => ['members', at, 'id']);
  yield* once(known.solution, (at) => ['solutions', at, 'label']);

  const runs = record.tests.map(({ solution, suite }) => `${solution} ${suite}`);
  yield* once(runs, (at) => ['tests', at, 'suite']);
  for (const [at, { solution, passed, total }] of record.tests.entries()) {
    yield* named('solution', solution, 'tests', at, 'solution');
    if (passed > total) yield [['tests', at, 'passed'], 'This is more than `total`.'];
  }

  for (const [round, { ballots }] of record.rounds.entries()) {
    const voters = ballots.map(({ member }) => member);
    yield* once(voters, (at) => ['rounds', round, 'ballots', at, 'member']);
    for (const [at, { member, approves, favorite, declined, change }] of ballots.entries()) {
      const path = ['rounds', round, 'ballots', at];
      yield* named('member', member, ...path, 'member');
      yield* named('solution', favorite, ...path, 'favorite');
      yield* once(approves, (place) => [...path, 'approves', place]);
      for (const [place, label] of approves.entries())
        yield* named('solution', label, ...path, 'approves', place);
      if (declined && (favorite || approves.length > 0))
        yield [[...path, 'declined'], 'A member who declines casts no vote.'];
      if (change && round === 0)
        yield [[...path, 'change'], 'A mind can be changed only in the second round.'];
    }
  }

  for (const list of ['flags', 'safetyEvents'] as const) {
    for (const [at, { member }] of record[list].entries())
      yield* named('member', member, list, at, 'member');
  }
  yield* named('solution', record.tribunal?.recommends, 'tribunal', 'recommends');
  yield* named('solution', record.verdict?.winner, 'verdict', 'winner');
  yield* named('solution', record.decision?.solution, 'decision', 'solution');
}

export const coherentSubmission = submission.superRefine(
  (record, context) => {
    for (const [path, message] of problemsIn(record))
      context.addIssue({ code: 'custom', path, message });
  },
  // Lists past their limits are refused before any of them is compared with itself.
  { when: ({ issues }) => issues.length === 0 },
);
