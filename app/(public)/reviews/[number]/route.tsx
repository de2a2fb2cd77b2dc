import { ReviewSteps } from '@/components/review/steps';
import { PageHeading } from '@/components/ui/page-heading';
import { carriedWords } from '@/lib/review/carried';
import { STATE_WORDS } from '@/lib/review/workflow';
import { listed } from '@/lib/votes/score';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'review');
  const [{ state, steps, carried }, { zone }] = await Promise.all([
    visit.ask('review.record', { number }),
    visit.frame(),
  ]);
  const title = `Review ${number}`;
  const items = carried.map(carriedWords);
  return {
    title,
    body: (
      <>
        <PageHeading title={title}>
          It is {STATE_WORDS[state]}. Apart from imports and short notices, text becomes public only
          when three different accounts have put it forward, checked it and approved it.
        </PageHeading>
        {items.length > 0 && <p>It carries {listed(items)}.</p>}
        <ReviewSteps steps={steps} zone={zone} />
        <p className="meta">
          A relayed step was entered by a person for a model, and is that person’s word. Findings
          stay with the stewards, since they may quote what was then redacted.
        </p>
      </>
    ),
  };
});
