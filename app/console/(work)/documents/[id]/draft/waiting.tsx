import { Updates } from '@/components/drafts/updates';
import { Checkboxes, TextField } from '@/components/forms/fields';
import { LONGEST_EXCEPTION_DAYS } from '@/lib/drafts/deadline';
import { CommandForm } from '../../../../_kit/command-form';
import { isLent } from '../../../../_kit/lent';
import { ask, siteSettings, whoAmI } from '../../../../_kit/session';

/** The motions that await an edition, and what the architect can do other than publish one. */
export async function Waiting() {
  const [updates, { zone }, me] = await Promise.all([
    ask('drafts.updates', {}),
    siteSettings(),
    whoAmI(),
  ]);
  const { motions, exception } = updates;
  const architect = me.roles.includes('architect');
  return (
    <>
      <Updates {...updates} zone={zone} />
      {(architect || (await isLent('drafts.except'))) && (
        <details>
          <summary>If the edition is delayed, or not needed</summary>
          <CommandForm
            command="drafts.except"
            submit="Record an exception"
            confirm="The reason is public at once, and every page will say that an update is pending."
            secondary
          >
            <TextField
              name="reason"
              label="Why it takes longer"
              hint="Public at once, without review."
            />
            <TextField
              name="days"
              label="For how many days"
              hint={`At most ${LONGEST_EXCEPTION_DAYS}.`}
              type="number"
              defaultValue={7}
            />
          </CommandForm>
          {exception && (
            <CommandForm command="drafts.end-exception" submit="End the exception" secondary />
          )}
          {architect && motions.length > 0 && (
            <CommandForm
              command="drafts.no-change"
              submit="Record that they need no edition"
              secondary
            >
              <Checkboxes
                name="motions"
                label="Motions that change no document"
                options={motions.map(({ id, name }) => ({ value: id, label: name }))}
              />
            </CommandForm>
          )}
        </details>
      )}
    </>
  );
}
