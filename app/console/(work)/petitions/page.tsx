import { TextArea, TextField } from '@/components/forms/fields';
import { Petitions } from '@/components/petitions/petitions';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { asMember } from '../../_kit/as-member';
import { CommandForm } from '../../_kit/command-form';
import { askFromUrl, queryString, siteSettings, type SearchParams } from '../../_kit/session';

export const metadata = { title: 'Petitions' };

const path = '/console/petitions';

export default async function PetitionsDesk({ searchParams }: { searchParams: SearchParams }) {
  const [{ items, next }, member, { zone }] = await Promise.all([
    askFromUrl('petitions.list', searchParams),
    asMember(),
    siteSettings(),
  ]);
  return (
    <>
      <PageHeading titled title="Petitions">
        A member’s request to the architect. It needs nobody’s approval, and shows as unanswered
        until it is answered.
      </PageHeading>
      {member && (
        <details>
          <summary>Make a petition</summary>
          <CommandForm
            command="petitions.make"
            submit="Petition"
            confirm="Who petitioned, and when, is public at once and for good. The architect and the members read it at once; the public after a review."
            done="The petition is on the record."
          >
            {member.field}
            <TextField name="title" label="Subject" />
            <TextArea name="text" label="What is asked for, and why" rows={6} />
          </CommandForm>
        </details>
      )}
      {items.length === 0 ? (
        <Empty>No member has petitioned. Any member can do so here.</Empty>
      ) : (
        <Petitions {...{ items, path, zone }} />
      )}
      <Pager path={path} query={Object.fromEntries(await queryString(searchParams))} next={next} />
    </>
  );
}
