import { TextArea, TextField } from '@/components/forms/fields';
import { PageHeading } from '@/components/ui/page-heading';
import { DEFAULT_TITLES, ROLES } from '@/lib/access/roles';
import { CommandForm } from '../../_kit/command-form';
import { onlyFor, siteSettings } from '../../_kit/session';

export const metadata = { title: 'Settings' };

export default async function Settings() {
  await onlyFor('settings.change');
  const settings = await siteSettings();
  return (
    <>
      <PageHeading title="Settings">
        These are public as soon as you save them, without review.
      </PageHeading>
      <CommandForm
        command="settings.change"
        fixed={{ expects: settings.revision }}
        submit="Save the settings"
        done="The settings are saved."
      >
        <TextField name="name" label="Site name" defaultValue={settings.name} />
        <TextField
          name="url"
          label="Address"
          hint="Used in links and feeds. The log keeps the name that it began with."
          defaultValue={settings.url}
        />
        <TextField
          name="zone"
          label="Time zone"
          hint="Such as UTC or America/Chicago."
          defaultValue={settings.zone}
        />
        <TextArea
          name="notice"
          label="Notice"
          hint="The constitution’s page opens with it."
          defaultValue={settings.notice}
        />
        <details>
          <summary>What the roles are called</summary>
          {ROLES.map((role) => (
            <TextField
              key={role}
              name={`titles.${role}`}
              label={DEFAULT_TITLES[role]}
              defaultValue={settings.titles[role]}
            />
          ))}
        </details>
      </CommandForm>
    </>
  );
}
