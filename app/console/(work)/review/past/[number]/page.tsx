import { Findings } from '@/components/review/findings';
import { ReviewSteps } from '@/components/review/steps';
import { PageHeading } from '@/components/ui/page-heading';
import { STATE_WORDS } from '@/lib/review/workflow';
import { ask, siteSettings } from '../../../../_kit/session';

export const metadata = { title: 'Earlier review' };

export default async function PastReview({ params }: { params: Promise<{ number: string }> }) {
  const [review, { zone }] = await Promise.all([
    ask('review.get', { number: Number((await params).number) }),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading
        titled
        eyebrow={<a href="/console/review/past">Earlier reviews</a>}
        title={`Review ${review.number} is ${STATE_WORDS[review.state]}`}
      >
        <a href="/">See the public site</a>, or <a href="/console">what needs you</a>.
      </PageHeading>
      <Findings findings={review.findings} />
      <h2>Steps</h2>
      <ReviewSteps steps={review.steps} zone={zone} />
    </>
  );
}
