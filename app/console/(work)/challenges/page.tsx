import { Challenges } from '@/components/challenges/challenges';
import { TextArea, TextField } from '@/components/forms/fields';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { SUSPENSION_DAYS } from '@/lib/challenges/challenge';
import { asMember } from '../../_kit/as-member';
import { CommandForm } from '../../_kit/command-form';
import { askFromUrl, queryString, siteSettings, type SearchParams } from '../../_kit/session';

export const metadata = { title: 'Feature challenges' };

const path = '/console/challenges';

export default async function ChallengesDesk({ searchParams }: { searchParams: SearchParams }) {
  const [{ items, next }, member, { zone }] = await Promise.all([
    askFromUrl('challenges.list', searchParams),
    asMember(),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading title="Feature challenges">
        For a feature that bypassed a required approval. What a status entry says is disputed on
        that entry’s own page, under Status.
      </PageHeading>
      {member && (
        <details>
          <summary>Challenge a feature</summary>
          <CommandForm
            command="challenges.raise"
            submit="Challenge it"
            confirm="The feature’s name, the challenger and any suspension are public at once, without review. The other words join the next review. Only a vote settles it."
            done="The challenge is on the record. Open it below to call the vote."
          >
            {member.field}
            <TextField
              name="feature"
              label="Feature"
              hint="Its name, as the system that runs it knows it. Public at once."
            />
            <TextArea name="approval" label="Which approval is missing?" rows={3} />
            <TextArea
              name="danger"
              label="Serious danger"
              hint={`Describing one suspends the feature until the vote, or for ${SUSPENSION_DAYS} days.`}
              rows={3}
              optional
            />
          </CommandForm>
        </details>
      )}
      {items.length === 0 ? (
        <Empty>No feature has been challenged. Any member can challenge one here.</Empty>
      ) : (
        <Challenges {...{ items, path, zone }} />
      )}
      <Pager path={path} query={Object.fromEntries(await queryString(searchParams))} next={next} />
    </>
  );
}
