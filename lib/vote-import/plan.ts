// Sets a preview against the record, so that a second run adds only what is new.
import { groupsBy } from '@/lib/grouped';
import type { Position } from '@/lib/votes/position';
import { Asking } from './asking';
import { fold, quoted, remembering } from './fold';
import { identityOf } from './motion-name';
import {
  fullName,
  type Answers,
  type ImportedBallot,
  type ImportedMotion,
  type Outcome,
  type Preview,
  type Question,
} from './preview';

/** A motion that is on the record, in a preview's terms. */
export interface Recorded {
  id: string;
  label: string | null;
  title: string;
  date: string | null;
  /** It was held on this site, so no file may add to it. */
  held: boolean;
  decision: { outcome: Outcome; words: string } | null;
  items: {
    title: string | null;
    ballots: { member: string; position: Position; words: string }[];
  }[];
}

export interface Step {
  /** `asked`: it waits for an answer. */
  action: 'add' | 'extend' | 'skip' | 'asked';
  /** The recorded motion that it is, if any. */
  target: string | null;
  /** As the file has it. */
  motion: ImportedMotion;
  /** What there is to write of it. */
  news: Pick<ImportedMotion, 'items' | 'decision'>;
}

export interface Plan extends Omit<Preview, 'motions'> {
  steps: Step[];
}

const NOTHING = { items: [], decision: null };

function compare(motion: ImportedMotion, recorded: Recorded, folded: (text: string) => string) {
  let [agreeing, differing] = [0, 0];
  const items = motion.items.flatMap((item) => {
    const known = recorded.items.find(({ title }) => fold(title ?? '') === fold(item.title ?? ''));
    const cast = new Map(known?.ballots.map((ballot) => [folded(ballot.member), ballot]));
    const isNews = ({ member, position, words }: ImportedBallot) => {
      const before = cast.get(folded(member));
      if (!before) return true;
      // A cell that was answered on an earlier run is not asked about again.
      const same = position ? position === before.position : folded(words) === folded(before.words);
      if (same && before.position !== 'missing') agreeing++;
      if (same || position === 'missing') return false;
      if (before.position !== 'missing') differing++;
      return true;
    };
    const ballots = item.ballots.filter(isNews);
    return ballots.length > 0 ? { ...item, ballots } : [];
  });

  const [told, before] = [motion.decision, recorded.decision];
  const same = told?.outcome
    ? told.outcome === before?.outcome
    : told && before && fold(told.words) === fold(before.words);
  const decided = before !== null && before.outcome !== 'undecided';
  const decision = same || (decided && told?.outcome === 'undecided') ? null : told;
  if (decision && decided) differing++;

  const retitled = motion.title && recorded.title && fold(motion.title) !== fold(recorded.title);
  const related = agreeing > 0 || recorded.items.every(({ ballots }) => ballots.length === 0);
  const isNew = items.length > 0 || decision !== null;
  // One name gone and another come may be one member, respelt or renamed, who would count twice.
  const namesIn = (some: { ballots: { member: string }[] }[]) =>
    new Set(some.flatMap(({ ballots }) => ballots.map(({ member }) => folded(member))));
  const [filed, seated] = [namesIn(motion.items), namesIn(recorded.items)];
  const swapped =
    [...filed].some((name) => !seated.has(name)) && [...seated].some((name) => !filed.has(name));
  const clear = !retitled && !swapped && differing === 0 && (!isNew || (related && !recorded.held));
  return { recorded, news: { items, decision }, isNew, clear, swapped };
}

const FATES = {
  keep: 'The same motion: leave the record as it is',
  correct: "The same motion: this file's ballots replace those that differ",
  separate: 'Another motion: add it',
};

export function planImport(preview: Preview, record: Recorded[], answers: Answers = {}): Plan {
  const asking = new Asking(answers);
  const folded = remembering(fold);
  const byIdentity = groupsBy(record, identityOf);
  const taken = new Set<Recorded>();

  const stepFor = (motion: ImportedMotion): Step => {
    const free = (one: Recorded) =>
      !taken.has(one) && (!one.date || !motion.date || one.date === motion.date);
    const against = (some: Recorded[] = []) =>
      some.filter(free).map((one) => compare(motion, one, folded));
    let found = against(byIdentity.get(identityOf(motion)));
    // A file that names no motion may be one that was brought in under another file name.
    if (found.length === 0 && motion.untitled)
      found = against(record).filter(({ isNew }) => !isNew);
    const best =
      found.find(({ clear, isNew }) => clear && !isNew) ??
      found.find(({ clear }) => clear) ??
      found[0];
    if (!best) return { action: 'add', target: null, motion, news: motion };

    const { recorded, news, isNew, clear, swapped } = best;
    const name = fullName(motion);
    // The recorded motion's own words may have been withdrawn, so only the file's are quoted.
    const twice = swapped
      ? ' Its members differ too: one who goes by a new name here would be counted twice.'
      : '';
    const text = isNew
      ? `${quoted(name)} is on the record already, with other ballots or another decision.${twice} What is this one?`
      : `${quoted(name)} has the same ballots as a motion on the record with another title. What is it?`;
    const choices =
      isNew && !recorded.held ? FATES : { keep: FATES.keep, separate: FATES.separate };
    const id = `motion:${[fold(name), motion.date].filter(Boolean).join(' ')}`;
    const fate = clear ? 'correct' : asking.ask<keyof typeof FATES>(id, text, choices);
    if (fate === 'separate') return { action: 'add', target: null, motion, news: motion };
    if (fate === null) return { action: 'asked', target: recorded.id, motion, news: NOTHING };
    taken.add(recorded);
    const extend = fate === 'correct' && isNew;
    return {
      action: extend ? 'extend' : 'skip',
      target: recorded.id,
      motion,
      news: extend ? news : NOTHING,
    };
  };

  const steps = preview.motions.map(stepFor);
  const needed = questionsOf(steps.map(({ news }) => news));
  const aboutCells = questionsOf(preview.motions);
  const matters = ({ id }: Question) => needed.has(id) || !aboutCells.has(id);
  const questions = [...preview.questions.filter(matters), ...asking.questions];
  return { steps, questions, prose: preview.prose, warnings: preview.warnings };
}

function questionsOf(motions: Step['news'][]): Set<string | undefined> {
  const ids = new Set<string | undefined>();
  for (const { items, decision } of motions) {
    ids.add(decision?.question);
    for (const ballot of items.flatMap(({ ballots }) => ballots)) {
      ids.add(ballot.question);
      for (const { question } of ballot.earlier ?? []) ids.add(question);
    }
  }
  return ids;
}
