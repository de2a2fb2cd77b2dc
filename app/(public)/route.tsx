import { Home } from '@/components/home/home';
import { route } from './_kit/route';

const LATEST = 3;

export const GET = route(async (visit) => {
  const [frame, { notice }, documents, errata, motions] = await Promise.all([
    visit.frame(),
    visit.ask('settings.get', {}),
    visit.ask('documents.list', {}),
    visit.ask('errata.list', { limit: LATEST }),
    visit.ask('votes.list', { limit: 4 * LATEST }),
  ]);
  const published = documents.items.filter(({ edition }) => edition > 0);
  // A bare number tells a newcomer nothing. /votes has them all.
  const titled = motions.items.filter(
    ({ state, title }) => state !== 'reserved' && title.state !== 'awaiting-review',
  );
  return {
    description: `The public record of ${frame.siteName}: its constitution, votes, errata and status.`,
    wide: true,
    body: (
      <Home
        {...{ frame, notice, errata }}
        documents={published}
        motions={titled.slice(0, LATEST)}
      />
    ),
  };
});
