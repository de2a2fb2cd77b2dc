import { TextArea, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Passages } from '@/components/restricted/passages';
import { Notice } from '@/components/ui/notice';
import { badField } from '@/lib/refusal';
import { TERM_DAYS } from '@/lib/restricted/deadline';
import type { Stub } from '@/lib/restricted/stub';
import { CommandForm } from '../../../_kit/command-form';
import { perform, refused } from '../../../_kit/perform';
import { ask } from '../../../_kit/session';

async function release(_: FormState, data: FormData) {
  'use server';
  let missing: number | undefined;
  const state = await perform('restricted.release', data, {
    done: ({ notFound }) => void ([missing] = notFound),
  });
  if (missing === undefined) return state;
  return refused(
    badField(
      'restricted.passage',
      `redactions.${missing}.words`,
      'These words are not in the record.',
    ),
    data,
  );
}

export function Extension({ stub }: { stub: Stub }) {
  return (
    <details>
      <summary>Keep it restricted for longer</summary>
      <CommandForm
        command="restricted.extend"
        fixed={{ id: stub.id, expects: stub.revision }}
        submit="Extend it"
        confirm="The reason becomes public at once, without review."
      >
        <TextField
          name="days"
          label="Days from today"
          hint={`At most ${TERM_DAYS}.`}
          type="number"
          defaultValue={TERM_DAYS}
        />
        <TextArea
          name="reason"
          label="Why it cannot be released yet"
          hint="Public at once."
          rows={2}
        />
      </CommandForm>
    </details>
  );
}

/** What the architect can do with a record that is still restricted. */
export async function Decisions({ stub }: { stub: Stub }) {
  const fixed = { id: stub.id, expects: stub.revision };
  return (
    <>
      <h2>Release, extend or protect</h2>
      {(await ask('restricted.release-waiting', { id: stub.id })) && (
        <Notice title="A release is waiting for review">
          <p>
            <a href="/console/review">See it as the public will</a>. Any decision below replaces it.
          </p>
        </Notice>
      )}
      <details>
        <summary>Release it</summary>
        <Form
          action={release}
          hidden={{ id: stub.id, expects: String(stub.revision) }}
          submit="Put it forward for release"
          confirm="The clerk and the verifier will see all but the passages that you redact. The public sees it once the review is approved."
        >
          <Passages />
        </Form>
      </details>
      <Extension stub={stub} />
      <details>
        <summary>Protect it for good</summary>
        <CommandForm
          command="restricted.protect"
          fixed={fixed}
          submit="Protect it"
          confirm="It can then never be released. The reason becomes public at once, without review."
          danger
        >
          <TextArea
            name="reason"
            label="Why it can never be released"
            hint="Only secrets and private data qualify. Public at once."
            rows={2}
          />
        </CommandForm>
      </details>
    </>
  );
}
