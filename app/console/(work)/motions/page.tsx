import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { RecordText } from '@/components/ui/record-text';
import { Time } from '@/components/ui/time';
import { TextField } from '@/components/forms/fields';
import { StateTag } from '@/components/votes/position';
import { holdsAny } from '@/lib/access/roles';
import type { ResultOf } from '@/server/subjects';
import { CommandForm } from '../../_kit/command-form';
import { isLent } from '../../_kit/lent';
import { askFromUrl, siteSettings, whoAmI, type SearchParams } from '../../_kit/session';

export const metadata = { title: 'Motions' };

async function Motions({
  heading,
  motions,
}: {
  heading: string;
  motions: ResultOf<'motions.list'>['items'];
}) {
  if (motions.length === 0) return null;
  const { zone } = await siteSettings();
  return (
    <>
      <h2>{heading}</h2>
      <ul className="entries">
        {motions.map(({ id, name, title, state, openedAt }) => (
          <li key={id}>
            <a href={`/console/motions/${id}`}>
              {name}
              {title.state === 'shown' && (
                <>
                  . <RecordText text={title} />
                </>
              )}
            </a>
            <p className="meta">
              <StateTag state={state} />{' '}
              {openedAt !== null && <Time at={openedAt} zone={zone} dateOnly />}
            </p>
          </li>
        ))}
      </ul>
    </>
  );
}

export default async function Page({ searchParams }: { searchParams: SearchParams }) {
  const [{ underWay, items, next }, me, { cursor }] = await Promise.all([
    askFromUrl('motions.list', searchParams),
    whoAmI(),
    searchParams,
  ]);
  const lent = await isLent('motions.open');
  return (
    <>
      <PageHeading titled title="Motions">
        Members advise by ballot, and the architect decides.
      </PageHeading>
      <div className="actions">
        {(lent || holdsAny(me, ['member', 'architect'])) && (
          <a className="button" href="/console/motions/new">
            Open a motion
          </a>
        )}
        {holdsAny(me, ['architect']) && (
          <>
            <a href="/console/motions/decide">Record a decision without a vote</a>
            <a href="/console/motions/procedure">The steward’s rotation</a>
          </>
        )}
      </div>
      {underWay.length + items.length === 0 && (
        <Empty>No motion has been opened. Any member, or the architect, can open one.</Empty>
      )}
      <Motions heading="Under way" motions={underWay} />
      <Motions heading={underWay.length > 0 ? 'Other motions' : 'On the record'} motions={items} />
      <Pager path="/console/motions" query={{ cursor: cursor?.toString() }} next={next} />
      {(lent || holdsAny(me, ['member', 'clerk', 'architect'])) && (
        <details>
          <summary>Reserve a number</summary>
          <CommandForm
            command="motions.reserve"
            submit="Reserve it"
            done="The number is reserved."
            confirm="That the number is reserved becomes public at once."
            secondary
          >
            <TextField
              name="number"
              label="Motion number"
              hint="Leave it empty for the next one."
              type="number"
              optional
            />
          </CommandForm>
        </details>
      )}
    </>
  );
}
