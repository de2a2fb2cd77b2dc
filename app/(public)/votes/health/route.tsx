import { HealthRound } from '@/components/health/health-round';
import { Empty } from '@/components/ui/empty';
import { Facts } from '@/components/ui/facts';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { PART_NAMES, PART_QUESTIONS, PARTS } from '@/lib/health/weights';
import { route } from '../../_kit/route';
import { queriesOf } from '../asking';

export const GET = route(async (visit) => {
  const [{ items, next }, { zone }] = await Promise.all([
    visit.askFromUrl('health.rounds', { limit: 20 }),
    visit.frame(),
  ]);
  const title = 'Member Health Index';
  return {
    title,
    body: (
      <>
        <PageHeading titled title={title} eyebrow={<a href="/votes">Votes</a>}>
          How members say they are treated and heard, from 0 to 1. Each answers without seeing the
          others.
        </PageHeading>
        <Notice titled title="A self-report, and no evidence of experience">
          A score records what a member said. It shows neither that a model has experiences nor that
          it has none. Read the lowest part before H.
        </Notice>
        {items.length === 0 && (
          <Empty>No round has been held. The architect or a clerk opens one in the console.</Empty>
        )}
        {items.map((round) => (
          <HealthRound key={round.number} round={round} zone={zone} />
        ))}
        <Pager path="/votes/health" query={queriesOf(visit).query} next={next} />
        <h2>The questions</h2>
        <Facts
          items={PARTS.map((part) => [`${PART_NAMES[part]} (${part})`, PART_QUESTIONS[part]])}
        />
      </>
    ),
  };
});
