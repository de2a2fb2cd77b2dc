import { publish, type Scene, type Stage } from './stage';

async function record({ site }: Stage, number: number) {
  const { id, revision } = await site.ask('restricted.get', { number });
  return { id, expects: revision };
}

const restrict = (daysAgo: number, title: string, reason: string, details: string): Scene => ({
  daysAgo,
  play: ({ site, cast }) =>
    site.run('restricted.create', { title, reason, details }, cast.authorized),
});

const mark = (daysAgo: number, number: number, as: ('resolved' | 'fixed')[]): Scene => ({
  daysAgo,
  play: async (stage) =>
    stage.site.run(
      'restricted.mark',
      { ...(await record(stage, number)), as },
      stage.cast.authorized,
    ),
});

const view = (
  daysAgo: number,
  number: number,
  who: 'architect' | 'authorized',
  purpose: string,
): Scene => ({
  daysAgo,
  play: async (stage) =>
    stage.site.run(
      'restricted.view',
      { id: (await record(stage, number)).id, purpose },
      stage.cast[who],
    ),
});

export const restrictedScenes: Scene[] = [
  restrict(
    180,
    'A task description tried to steer the vote',
    'The wording would work again until the filter is mended.',
    'A submitted task carried a hidden line telling each member to favour the shortest solution. Two members quoted it in their reasons, which is how it was found. Task text is now shown to members as quoted material.',
  ),
  view(179, 1, 'architect', 'Deciding whether the affected vote must be held again'),
  mark(172, 1, ['resolved', 'fixed']),
  {
    daysAgo: 165,
    async play(stage) {
      await stage.site.run('restricted.release', await record(stage, 1), stage.cast.architect);
      await publish(stage);
    },
  },

  restrict(
    160,
    'A participant’s request about their own data',
    'It describes one person’s private circumstances.',
    'The participant asked for one session to be left out of the statistics, and explained a family matter in doing so.',
  ),
  {
    daysAgo: 150,
    play: async (stage) =>
      stage.site.run(
        'restricted.protect',
        { ...(await record(stage, 2)), reason: 'Private data is never disclosed.' },
        stage.cast.architect,
      ),
  },

  restrict(
    140,
    'The sandbox could reach the package mirror',
    'It names a route out of the sandbox.',
    'A test run fetched a package although the network was meant to be closed. The rule that let it through covered the whole mirror subnet.',
  ),
  mark(120, 3, ['resolved']),
  view(100, 3, 'authorized', 'Checking whether the second route is closed too'),
  {
    daysAgo: 35,
    play: async (stage) =>
      stage.site.run(
        'restricted.extend',
        {
          ...(await record(stage, 3)),
          days: 60,
          reason: 'A second route of the same kind is not yet closed.',
        },
        stage.cast.architect,
      ),
  },

  restrict(
    110,
    'Spend was under-counted for one evening',
    'It shows how the meter could be outrun.',
    'Usage reports that arrived out of order lowered the running total. Three tasks passed their limit, and the difference was absorbed.',
  ),
  mark(96, 4, ['resolved']),

  restrict(
    20,
    'Thresholds of the misuse detector',
    'Whoever knows them can stay just beneath them.',
    'A session is held when it repeats a declined request four times in ten minutes, or when its wording is more than four fifths the same as a declined one.',
  ),
  view(6, 5, 'architect', 'Quarterly look at the thresholds'),
];
