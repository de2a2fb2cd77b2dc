import { Home } from '@/components/home/home';
import { route } from './_kit/route';

const LATEST = 3;

export const GET = route(async (visit) => {
  const [frame, { notice }, documents, errata, motions] = await Promise.all([
    visit.frame(),
    visit.ask('settings.get', {}),
    visit.ask('documents.list', {}),
    visit.ask('errata.list', { limit: LATEST }),
    visit.ask('votes.list', { limit: LATEST }),
  ]);
  const published = documents.items.filter(({ edition }) => edition > 0);
  return {
    description: `The public record of ${frame.siteName}: its constitution, votes, errata and status.`,
    wide: true,
    body: <Home {...{ frame, notice, errata }} documents={published} motions={motions.items} />,
  };
});
