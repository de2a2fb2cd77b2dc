import { FlaggedWords } from '@/components/claims/flags';
import { Findings } from '@/components/review/findings';
import { ReviewSteps } from '@/components/review/steps';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Tag } from '@/components/ui/tag';
import { Time } from '@/components/ui/time';
import { holdsAny } from '@/lib/access/roles';
import { STATE_WORDS } from '@/lib/review/workflow';
import { CommandForm } from '../../_kit/command-form';
import { ask, siteSettings, whoAmI } from '../../_kit/session';
import type { Item } from './desk';
import { FindingActions } from './finding-actions';
import { NextStep } from './next-step';
import { ItemPreview } from './previews';

export const metadata = { title: 'Review' };

async function Pending({ item, leftOut }: { item: Item; leftOut: boolean }) {
  const [{ zone }, me] = await Promise.all([siteSettings(), whoAmI()]);
  const drafts = holdsAny(me, ['clerk', 'architect']);
  return (
    <li>
      <h3>
        {item.title}{' '}
        {item.heldBack ? (
          <Tag tone="warn">Held back</Tag>
        ) : (
          leftOut && <Tag>Waits for the next review</Tag>
        )}
      </h3>
      {item.heldBack && <p className="meta">{item.heldBack}</p>}
      <p className="meta">
        From {item.by}, <Time at={item.time} zone={zone} />.{' '}
        {drafts && item.path && <a href={item.path}>Edit it</a>}
      </p>
      <FlaggedWords flags={item.flags} />
      <ItemPreview item={item} />
      {drafts && item.droppable && (
        <details>
          <summary>Discard it</summary>
          <CommandForm
            command="review.discard"
            fixed={{ candidate: item.id }}
            submit="Discard this item"
            confirm="It will not be published, and its texts become restricted."
            danger
          />
        </details>
      )}
    </li>
  );
}

export default async function Review() {
  const [desk, { zone }] = await Promise.all([ask('review.desk', {}), siteSettings()]);
  const { review, items } = desk;
  const underWay = review?.state === 'checking' || review?.state === 'passed';
  return (
    <>
      <PageHeading titled title={review ? `Review ${review.number}` : 'Review'}>
        {review
          ? `It is ${STATE_WORDS[review.state]}.`
          : 'The clerk submits, the verifier checks, the architect approves.'}{' '}
        {items.length > 0 && (
          <>
            <a href="#ui-next">Go to the next step</a>, or see{' '}
          </>
        )}
        <a href="/console/review/past">
          {items.length > 0 ? 'earlier reviews' : 'Earlier reviews'}
        </a>
        .
      </PageHeading>
      {review && (
        <Findings
          findings={review.findings}
          actions={(finding) =>
            review.state === 'sent-back' && <FindingActions finding={finding} />
          }
        />
      )}
      {items.length === 0 ? (
        <Empty>
          Nothing is pending. Drafts of editions, errata and status, the texts of motions and
          releases gather here, and one review publishes them all.
        </Empty>
      ) : (
        <>
          <h2>What the public will get</h2>
          <ol className="entries">
            {items.map((item) => (
              <Pending key={item.id} item={item} leftOut={underWay && !item.inReview} />
            ))}
          </ol>
          <h2 id="ui-next">Next step</h2>
          <NextStep desk={desk} />
        </>
      )}
      {review && (
        <>
          <h2>Steps so far</h2>
          <ReviewSteps steps={review.steps} zone={zone} />
        </>
      )}
    </>
  );
}
