import { Checkboxes, Select, TextArea, TextField } from '@/components/forms/fields';
import { titled } from '@/components/ui/titled';
import { KEPT_ROLES, mayFill, OFFER_DAYS, isStewardOffice } from '@/lib/offices/office';
import { CommandForm } from '../../../_kit/command-form';
import { siteSettings } from '../../../_kit/session';
import { OfficeFields, TITLE_WARNING } from '../office-fields';
import { Folded, holderOptions, REVIEWED } from '../parties';
import type { Desk } from './seats';

/** What the architect can do with an office. */
export async function Appointing({ desk }: { desk: Desk }) {
  const { office, holders, termDays, revision } = desk;
  const isSteward = isStewardOffice(office);
  const seated = isSteward ? holders.map(({ holder }) => holder.id) : [];
  const [options, { titles }] = await Promise.all([
    holderOptions(({ id, nature }) => mayFill(nature, office) && !seated.includes(id)),
    siteSettings(),
  ]);
  const hint = 'Someone who is not listed first needs a role, under People.';
  return (
    <>
      <h2>Appoint</h2>
      <Folded summary={office === 'architect' ? 'Offer a seat beside yours' : 'Offer a seat'}>
        <CommandForm
          command="offices.offer"
          fixed={{ office }}
          submit="Offer it"
          confirm={`The offer is public, and can be claimed for ${OFFER_DAYS} days.`}
        >
          <Select name="holder" label="Offered to" {...{ options, hint }} />
          <TextField
            name="termDays"
            label="Term, in days"
            hint={isSteward ? 'Left empty, it has no end.' : `At most ${termDays}.`}
            type="number"
            defaultValue={termDays ?? undefined}
            optional={isSteward}
          />
        </CommandForm>
      </Folded>
      {office === 'architect' && (
        <Folded summary="Hand your office to another person">
          <CommandForm
            command="offices.hand-over"
            submit="Offer them your seat"
            confirm="You stay the architect until they sign in and claim the seat. After that, only they can give it back."
            danger
          >
            <Select name="holder" label={titled('The next architect')} {...{ options, hint }} />
            <TextArea
              name="handoff"
              label="Your handoff note"
              hint={`What still holds, and what is unresolved. ${REVIEWED}`}
            />
            <Checkboxes
              name="keeps"
              label="Roles that you take instead"
              options={KEPT_ROLES.map((role) => ({ value: role, label: titles[role] }))}
              optional
            />
          </CommandForm>
        </Folded>
      )}
      {!isSteward && (
        <Folded summary="Change the office">
          <CommandForm
            command="offices.define"
            fixed={{ number: Number(office), expects: revision }}
            submit="Save the changes"
            confirm={`${TITLE_WARNING} A term that is running keeps its end.`}
          >
            <OfficeFields office={desk} />
          </CommandForm>
          {holders.length === 0 && (
            <CommandForm
              command="offices.abolish"
              fixed={{ number: Number(office) }}
              submit="Abolish the office"
              confirm="It can never be held again. Its history stays."
              danger
            />
          )}
        </Folded>
      )}
    </>
  );
}
