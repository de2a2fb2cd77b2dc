import type { ReactNode } from 'react';
import { Checkbox, Checkboxes, FileField, TextField } from '@/components/forms/fields';
import { OneBuilt, RegisterSummary, RegisterTable } from '@/components/register/register-view';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { clauseWords } from '@/lib/status/rules';
import { CommandForm } from '../../_kit/command-form';
import { ask, siteSettings, whoAmI } from '../../_kit/session';
import { actingAs } from '../review/acting';
import { NoClerk } from '../review/no-clerk';

export const metadata = { title: 'Register' };

export default async function Register() {
  const [{ register: waiting }, { register, rule }, acting, me, { zone }] = await Promise.all([
    ask('register.waiting', {}),
    ask('register.current', {}),
    actingAs('clerk'),
    whoAmI(),
    siteSettings(),
  ]);
  const newest = waiting ?? register;
  return (
    <>
      <PageHeading title="Register">
        The code and the tests behind each clause. A review publishes each result of the check.
      </PageHeading>
      {newest ? (
        <>
          <h2>
            {waiting ? (
              <>
                Waiting for <a href="/console/review">review</a>
              </>
            ) : (
              <a href="/register">Published</a>
            )}
          </h2>
          <RegisterSummary register={newest} zone={zone} />
          <details>
            <summary>Every row</summary>
            <RegisterTable rows={newest.rows} />
          </details>
        </>
      ) : (
        <Empty>
          No result has been sent in. In the project that enforces the rules, start a register with{' '}
          <code>onrecord register init FILE</code>.
        </Empty>
      )}

      <h2>Send in a result</h2>
      {acting ? (
        <CommandForm
          command="register.submit"
          submit="Save for the next review"
          done="The result waits for review."
        >
          {acting.field}
          <FileField
            name="result"
            label="Result"
            hint="The file that onrecord register check --json wrote. Its paths, test names and notes will be public."
            accept=".json,application/json"
          />
          <details>
            <summary>If the file is not UTF-8</summary>
            <TextField name="encoding" label="Encoding" hint="Such as utf-16le." optional />
          </details>
        </CommandForm>
      ) : (
        <NoClerk />
      )}

      {acting && newest && <StatusDrafts relayField={acting.field} />}

      {me.roles.includes('architect') && (
        <>
          <h2>New articles</h2>
          {rule.required && <OneBuilt room={rule.room} />}
          <CommandForm
            command="register.set-rule"
            fixed={{ expects: rule.revision }}
            submit="Save the rule"
            done="The rule is saved."
            secondary
          >
            <Checkbox
              name="required"
              label="A new article must follow a built one"
              hint="A change that the members unanimously call maintenance is exempt. Turning the rule on or off is public."
              defaultValue={rule.required}
            />
          </CommandForm>
        </>
      )}
    </>
  );
}

async function StatusDrafts({ relayField }: { relayField: ReactNode }) {
  const { revision, items } = await ask('register.status-proposals', {});
  const options = items.map(({ clause, label, claim, was, note }) => ({
    value: clause,
    label: `${label}: ${clauseWords(claim)}`,
    hint: (
      <>
        <bdi>{note}</bdi> {was ? `Its status now: ${clauseWords(was)}.` : 'It has no status yet.'}
      </>
    ),
  }));
  return (
    <>
      <h2>Draft the status from it</h2>
      {items.length === 0 ? (
        <Empty>The status, with its drafts, says all that this result does.</Empty>
      ) : (
        <CommandForm
          command="register.draft-status"
          fixed={{ expects: revision }}
          fallback={{ clauses: [] }}
          submit="Draft these entries"
          then="/console/status"
        >
          {relayField}
          <Checkboxes
            name="clauses"
            label="Entries to draft"
            hint="Each replaces the entry’s note, and any draft of it that waits."
            options={options}
            defaultValue={options.map(({ value }) => value)}
          />
        </CommandForm>
      )}
    </>
  );
}
