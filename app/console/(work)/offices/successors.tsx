import { Select, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Titled, titled } from '@/components/ui/titled';
import { LONGEST_CONTINUITY_DAYS } from '@/lib/grants/grant';
import { CONTINUITY_WORDS } from '@/lib/grants/scopes';
import { counted } from '@/lib/words';
import { CommandForm } from '../../_kit/command-form';
import { ConfirmFirst } from '../../_kit/confirm-first';
import { perform } from '../../_kit/perform';
import { ask, whoAmI } from '../../_kit/session';
import { Folded, holderOptions, isArchitect } from './parties';

async function stepIn(_: FormState, data: FormData) {
  'use server';
  return perform('successors.step-in', data, { then: ({ grant }) => `/console/grants/${grant}` });
}

export async function Successors() {
  const [{ items }, me, architect] = await Promise.all([
    ask('successors.list', {}),
    whoAmI(),
    isArchitect(),
  ]);
  if (!architect && items.length === 0) return null;
  return (
    <>
      <Titled as="h2">If the architect cannot serve</Titled>
      <p className="meta">A successor {CONTINUITY_WORDS}</p>
      {items.length === 0 && <p>No successor is named.</p>}
      <ul className="entries">
        {items.map(({ id, name, days }) => (
          <li key={id}>
            <p>
              {name} may step in once, for up to {counted(days, 'day')}.
            </p>
            {id === me.id && <ConfirmFirst />}
            {id === me.id && (
              <Form
                action={stepIn}
                submit={titled('Step in for the architect')}
                confirm={`Your ${counted(days, 'day')} begin now, and only the architect can give you more. The architect is told, and every page will say that a successor is acting.`}
              />
            )}
            {architect && (
              <CommandForm
                command="successors.remove"
                fixed={{ holder: id }}
                submit="Withdraw the naming"
                secondary
              />
            )}
          </li>
        ))}
      </ul>
      {architect && (
        <Folded summary="Name a successor">
          <CommandForm
            command="successors.name"
            submit="Name them"
            confirm="This is public. They can step in whenever they judge that you cannot serve, and you can end it at any time."
          >
            <Select
              name="holder"
              label="Successor"
              options={await holderOptions(({ id, nature }) => nature === 'person' && id !== me.id)}
            />
            <TextField
              name="days"
              label="For how many days they may act"
              hint={`At most ${LONGEST_CONTINUITY_DAYS}.`}
              type="number"
              defaultValue={30}
            />
          </CommandForm>
        </Folded>
      )}
    </>
  );
}
