// A plan in brief: what the command line prints and the console shows before anything is written.
import type { Count } from '@/lib/votes/count';
import { isOption, optionId, POSITION_NAMES, type Position } from '@/lib/votes/position';
import { scoreText } from '@/lib/votes/score';
import { figuresOf } from '@/lib/vote-reports/figures';
import { counted } from '@/lib/words';
import { fold } from './fold';
import type { Plan, Step } from './plan';
import { countImported, fullName, type ImportedItem, type Outcome } from './preview';

export interface SummaryItem {
  title: string;
  date: string | null;
  action: Step['action'];
  count: Record<string, number>;
  score: string;
  /** Cells that wait for an answer, and are not in the count. */
  unread: number;
  decision: Outcome | null;
}

export interface Summary extends Omit<Plan, 'steps'> {
  items: SummaryItem[];
  members: string[];
}

const nameOf = (position: Position) =>
  isOption(position) ? optionId(position) : POSITION_NAMES[position];

function summarise({ motion, action }: Step, item: ImportedItem): SummaryItem {
  const count: Count = countImported(item);
  const unread = item.ballots.filter(({ position }) => position === null).length;
  return {
    title: [fullName(motion), item.title].filter(Boolean).join(': '),
    count: figuresOf(count, nameOf),
    score: unread > 0 ? 'not yet counted' : scoreText(count, nameOf),
    ...{ unread, action, date: motion.date, decision: motion.decision?.outcome ?? null },
  };
}

export function summaryOf({ steps, ...rest }: Plan): Summary {
  const names = new Set<string>();
  for (const { motion } of steps)
    for (const { ballots } of motion.items) for (const { member } of ballots) names.add(member);
  return {
    items: steps.flatMap((step) => step.motion.items.map((item) => summarise(step, item))),
    members: [...new Map([...names].map((name) => [fold(name), name])).values()],
    ...rest,
  };
}

export const openQuestions = ({ questions }: Pick<Plan, 'questions'>) =>
  questions.filter(({ answer }) => answer === null);

export const ACTION_NAMES: Record<Step['action'], string> = {
  add: 'new',
  extend: 'adds to the record',
  skip: 'on the record already',
  asked: 'waits for an answer',
};

export function totalsOf({ items, members }: Summary): string {
  const known = items.filter(({ action }) => action === 'skip').length;
  const already = known > 0 ? `, ${known} of them on the record already` : '';
  return `${counted(items.length, 'item')}${already}; ${counted(members.length, 'member')}.`;
}
