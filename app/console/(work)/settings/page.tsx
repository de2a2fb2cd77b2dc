import { TextArea, TextField } from '@/components/forms/fields';
import { PageHeading } from '@/components/ui/page-heading';
import { DEFAULT_TITLES, ROLES } from '@/lib/access/roles';
import { accents } from '@/lib/appearance/accent';
import { CommandForm } from '../../_kit/command-form';
import { onlyFor, siteSettings } from '../../_kit/session';

export const metadata = { title: 'Settings' };

export default async function Settings() {
  await onlyFor('settings.change');
  const settings = await siteSettings();
  const shown = settings.accent && accents(settings.accent);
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
        <TextField
          name="accent"
          label="Accent colour"
          hint={`For links and buttons, as a hex code such as #7a1d3c. It is darkened or lightened until it can be read.${shown ? ` It now shows as ${shown.light} in the light theme and ${shown.dark} in the dark.` : ''}`}
          defaultValue={settings.accent ?? ''}
          optional
        />
        <TextField
          name="language"
          label="Language of the documents"
          hint="A code such as en, de or pt-BR, for screen readers and search engines. The site’s own words stay English."
          defaultValue={settings.language}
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
