import type { InputOf } from '@/server/subjects';
import { clauseId } from './clause';
import { publish, type Scene } from './stage';

type Drafted = Omit<InputOf<'errata.draft'>, 'clause'>;

const erratum = (daysAgo: number, label: string, input: Drafted): Scene => ({
  daysAgo,
  async play(stage) {
    const clause = await clauseId(stage, label);
    await stage.site.run('errata.draft', { ...input, clause }, stage.cast.clerk);
    await publish(stage);
  },
});

const TENURE = {
  wrong: 'each named on the record with the dates of its tenure',
  right: 'each named on the record',
  caughtBy: 'A reader',
};

export const errataScenes: Scene[] = [
  erratum(143.3, 'Article 1 §1', { ...TENURE, state: 'reported', cause: 'Not yet known.' }),
  {
    daysAgo: 138.3,
    async play(stage) {
      const { id } = await stage.site.ask('errata.get', { number: 1 });
      const { revision, clause } = await stage.site.ask(
        'errata.for-editing',
        { id },
        stage.cast.clerk,
      );
      const cause =
        'The sentence describes a page of tenures that was planned and has not been made.';
      await stage.site.run(
        'errata.draft',
        { ...TENURE, id, expects: revision, clause: clause?.id, state: 'verified', cause },
        stage.cast.clerk,
      );
      await publish(stage);
    },
  },
  erratum(88.3, 'Article 6 §2', {
    state: 'rejected',
    wrong: 'names the position that it is for',
    right: 'names the motion that it is for',
    cause: 'The report took "position" for a slip.',
    caughtBy: 'A reader',
    note: '"Position" is meant: a score reads "revise, 2–1", never a bare "2–1".',
  }),
  erratum(26.3, 'Article 18 §2', {
    state: 'held',
    wrong: 'more than seven days old',
    right: 'seven days old or more',
    cause:
      'The drafter described the boundary from memory. The marker turns as the seventh day ends.',
    caughtBy: 'Cedar',
    note: 'This is ratified text, so the change needs a vote that it is maintenance.',
  }),
  erratum(8.3, 'Article 12 §1', {
    state: 'reported',
    wrong: 'personal or about a family',
    right: 'personal or family information',
    cause: 'Not yet known.',
    caughtBy: 'Wilhelmina Thorn, a reader',
  }),
  {
    daysAgo: 0.7,
    play: async (stage) =>
      stage.site.run(
        'errata.report',
        {
          clause: await clauseId(stage, 'Article 15 §1'),
          wrong: 'resolved and mended',
          right: 'resolved and fixed',
          note: 'The pages for restricted records say "fixed".',
        },
        null,
      ),
  },
];
