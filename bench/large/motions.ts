// Holds many motions at once. The entries are those that the commands make, but the commands read
// a motion again at every step, and would take a quarter of an hour over ten thousand.
import type { Stage } from '@/content/example/stage';
import { VOTERS } from '@/content/example/votes-holding';
import { COUNT_RULE } from '@/lib/votes/count';
import { newId } from '@/server/ids';
import { candidateOffered } from '@/server/review/kinds';
import type { Act } from '@/server/runner/act';
import { motionDecided, motionOpened, numberTaken } from '@/server/votes/kinds';
import { nextNumber } from '@/server/votes/opening';
import { presentRoster } from '@/server/votes/roster';
import { ballotCast, roundClosed, roundOpened } from '@/server/votes/round-kinds';
import { acting } from './bulk';
import type { Writer } from './words';

interface Held {
  id: string;
  round: string;
  item: string;
  text: string;
  /** Everything that goes to review. */
  bodies: string[];
  facts: string[];
  reasons: string[];
  approved: boolean;
}

async function open(act: Act, writer: Writer, count: number): Promise<Held[]> {
  const roster = (await presentRoster(act)).map(({ id, member }) => ({ member, account: id }));
  const first = await nextNumber(act, 'motion');
  return Array.from({ length: count }, (_, at) => {
    const [id, round, item] = [newId(), newId(), newId()];
    const title = act.text(`On ${writer.words(6)}`, 'review');
    const text = act.text(writer.sentences(4), 'review');
    act.append(numberTaken, { id, series: 'motion', number: first + at }, {});
    act.append(
      motionOpened,
      {
        ...{ id, roster, kind: at % 3 ? 'product' : 'design', confidential: false, steward: null },
        ...{ rule: COUNT_RULE, quorum: 3, threshold: 'plurality', stakes: 'ordinary' },
        ...{ maintenance: false, rounds: ['vote'] },
      },
      { title, text },
    );
    const items = [{ id: item, picks: 1, options: [] }];
    act.append(roundOpened, { motion: id, round, mode: 'vote', items }, {});
    const approved = writer.below(5) > 0;
    return { id, round, item, text, approved, bodies: [title, text], facts: [], reasons: [] };
  });
}

async function vote(act: Act, writer: Writer, motions: Held[], dissents: boolean) {
  const member = (await presentRoster(act)).find(({ id }) => id === act.self.id)?.member ?? '';
  for (const { id: motion, round, item, approved, facts, reasons } of motions) {
    const approves = dissents && writer.below(3) === 0 ? !approved : approved;
    const [text, conditions, model] = [writer.sentences(1), '', ''].map((words) =>
      act.text(words, 'sealed'),
    ) as [string, string, string];
    const { factsBody } = act.append(
      ballotCast,
      {
        ...{ id: newId(), motion, round, member, judgement: null, stampedAt: null, flags: [] },
        choices: [{ item, positions: [approves ? 'approve' : 'reject'] }],
        given: ['text'],
      },
      { text, conditions, model },
      { audience: 'sealed' },
    );
    facts.push(factsBody);
    reasons.push(text);
  }
}

async function decide(act: Act, writer: Writer, motions: Held[]) {
  for (const { id, round, text, approved, bodies, facts, reasons } of motions) {
    act.append(roundClosed, { motion: id, round }, {});
    await act.move(facts, 'public', 'reveal');
    await act.move(reasons, 'review', 'offer');
    const reason = approved ? undefined : act.text(writer.sentences(1), 'review');
    act.append(
      motionDecided,
      { id, decision: approved ? 'ratified' : 'declined', amended: false },
      { resolution: approved ? text : undefined, reason },
    );
    const offered = [...bodies, ...reasons, ...(reason ? [reason] : [])];
    act.append(
      candidateOffered,
      { id: newId(), subject: 'motion', target: id, bodies: offered },
      {},
    );
  }
}

/** Each has four ballots with reasons and a decision, and its texts wait for the next review. */
export async function holdMotions({ site, cast }: Stage, writer: Writer, count: number) {
  const motions = await acting(site, cast.alder, (act) => open(act, writer, count));
  for (const voter of VOTERS)
    await acting(site, cast[voter], (act) => vote(act, writer, motions, voter === 'cedar'));
  await acting(site, cast.architect, (act) => decide(act, writer, motions));
}
