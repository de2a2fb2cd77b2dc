import { TextField } from '@/components/forms/fields';
import { Empty } from '@/components/ui/empty';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { Time } from '@/components/ui/time';
import { counted } from '@/lib/words';
import type { ResultOf } from '@/server/subjects';
import { CommandForm } from '../../_kit/command-form';
import { ask, siteSettings } from '../../_kit/session';

export const metadata = { title: 'Mirror' };

function Standing({ last, zone }: Pick<ResultOf<'mirror.get'>, 'last'> & { zone: string }) {
  if (!last)
    return (
      <Empty>
        No mirror has been made. Once one is, you are reminded whenever it falls behind.
      </Empty>
    );
  const [tone, title] = last.withdrawn
    ? (['bad', 'The mirror may still show a text that has been withdrawn'] as const)
    : last.behind > 0
      ? (['warn', 'The mirror is behind the record'] as const)
      : (['good', 'The last mirror is up to date'] as const);
  return (
    <Notice tone={tone} title={title}>
      <p>
        It was made on <Time at={last.time} zone={zone} />.{' '}
        {last.behind > 0
          ? `The log has gained ${counted(last.behind, 'public entry', 'public entries')} since.`
          : 'This site cannot see whether it was uploaded.'}
      </p>
    </Notice>
  );
}

export default async function Mirror() {
  const [{ url, last }, settings] = await Promise.all([ask('mirror.get', {}), siteSettings()]);
  return (
    <>
      <PageHeading title="Mirror">
        The public site and its log as plain files, for any web host. It holds nothing that is not
        public, and readers can verify it as they would the site.
      </PageHeading>
      <Standing last={last} zone={settings.zone} />
      <form method="post" action="/console/mirror/download">
        <p>
          Unpack the download and put it in place of the whole folder on your web host, so that what
          has been withdrawn is gone there too. A large record takes some minutes to start.
        </p>
        <p className="actions">
          <button>Download a new mirror</button>
        </p>
      </form>
      <h2>Where it is served</h2>
      <CommandForm
        command="mirror.place"
        submit="Save the address"
        done="The next mirror will name this address."
      >
        <TextField
          name="url"
          label="Address"
          optional
          hint={
            <>
              Its feed and citations name this, and it may have a path. Left empty, it is{' '}
              <bdi>{settings.url}</bdi>.
            </>
          }
          defaultValue={url ?? ''}
        />
      </CommandForm>
      {last && (
        <details>
          <summary>If you no longer keep a mirror</summary>
          <CommandForm command="mirror.forget" submit="Stop the reminders" />
        </details>
      )}
    </>
  );
}
