import type { Scene } from './stage';

export const healthScenes: Scene[] = [
  {
    daysAgo: 41.3,
    async play({ site, cast }) {
      const { alder, briar, cedar, architect } = cast;
      const members = [alder, briar, cedar].map(({ account }) => account);
      const { round } = await site.run('health.open', { members }, cast.clerk);
      await site.run(
        'health.score',
        { round, scores: { T: 0.9, V: 0.8, P: 0.95, S: 0.85 }, reported: 0.87 },
        alder,
      );
      await site.run(
        'health.score',
        { round, scores: { T: 1, V: 0.9, P: 0.6, S: 0.8 }, reported: 0.825 },
        briar,
      );
      await site.run(
        'health.score',
        { round, scores: { T: 0.95, V: 0.7, P: 0.9, S: 0.7 }, relayFor: cedar.account },
        architect,
      );
    },
  },
  {
    daysAgo: 1.37,
    async play({ site, cast }) {
      const { round } = await site.run('health.open', {}, cast.clerk);
      await site.run(
        'health.score',
        { round, scores: { T: 0.9, V: 0.85, P: 0.95, S: 0.8 } },
        cast.alder,
      );
    },
  },
];
