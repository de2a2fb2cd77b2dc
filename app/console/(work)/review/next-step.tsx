import { CopyBox } from '@/components/forms/copy-box';
import { Checkboxes, TextArea } from '@/components/forms/fields';
import { CheckFields, RelayedCheckFields } from '@/components/review/check-fields';
import { Notice } from '@/components/ui/notice';
import { Titled, titled } from '@/components/ui/titled';
import { counted } from '@/lib/words';
import { CommandForm } from '../../_kit/command-form';
import { whoAmI } from '../../_kit/session';
import { actingAs } from './acting';
import type { Desk, OpenReview } from './desk';

function Waiting({ role }: { role: string }) {
  return (
    <Titled as="p">
      The next step is the {role}’s. Drafting, checking and approving take three different accounts;
      the architect adds them under People, and may relay for a model.
    </Titled>
  );
}

async function Submit({ desk, again }: { desk: Desk; again?: boolean }) {
  const acting = await actingAs('clerk');
  if (!acting) return again ? null : <Waiting role="clerk" />;
  const options = desk.items
    .filter(({ heldBack }) => !heldBack)
    .map(({ id, title }) => ({ value: id, label: title }));
  if (options.length === 0) return again ? null : <p>All that is pending is held back for now.</p>;
  const form = (
    <CommandForm
      key={options.map(({ value }) => value).join()}
      command="review.submit"
      submit={again ? 'Start the review again' : 'Submit for checking'}
      secondary={again}
      fallback={{ candidates: [] }}
    >
      {acting.field}
      <Checkboxes
        name="candidates"
        label="What goes into this review"
        options={options}
        defaultValue={options.map(({ value }) => value)}
      />
      {acting.relayed && !again && (
        <CopyBox label={titled('Prompt for the clerk')} value={desk.prompt} />
      )}
      <TextArea
        name="note"
        label={acting.relayed ? 'The model’s reply' : titled('Note to the verifier')}
        hint="Seen only by the stewards and the architect."
        rows={3}
        optional
      />
    </CommandForm>
  );
  if (!again) return form;
  return (
    <details open={desk.items.some(({ inReview, heldBack }) => inReview && heldBack)}>
      <summary>Change what is in this review</summary>
      {form}
    </details>
  );
}

async function Check({ review, prompt }: { review: OpenReview; prompt: string }) {
  const acting = await actingAs('verifier');
  if (!acting) return <Waiting role="verifier" />;
  return (
    <CommandForm
      key={review.revision}
      command="review.check"
      fixed={{ expects: review.revision }}
      submit="Record the check"
    >
      {acting.field}
      {acting.relayed ? (
        <>
          <CopyBox label={titled('Prompt for the verifier')} value={prompt} />
          <RelayedCheckFields mark={review.mark} />
        </>
      ) : (
        <CheckFields />
      )}
    </CommandForm>
  );
}

async function Approve({ review, count }: { review: OpenReview; count: number }) {
  if (!(await whoAmI()).roles.includes('architect')) return <Waiting role="architect" />;
  const fixed = { expects: review.revision };
  return (
    <>
      {review.holds.length > 0 ? (
        <Notice tone="warn" title="Before it can be approved">
          <Titled as="p">{review.holds.join(' ')}</Titled>
        </Notice>
      ) : (
        <CommandForm
          command="review.approve"
          fixed={fixed}
          then={`/console/review/past/${review.number}`}
          submit="Approve and publish"
          confirm={`This publishes ${counted(count, 'item')} exactly as shown above. What a reader has seen or saved cannot be called back.`}
        />
      )}
      <details>
        <summary>Send it back instead</summary>
        <CommandForm
          command="review.decline"
          fixed={fixed}
          submit={titled('Send it back to the clerk')}
          secondary
        >
          <TextArea name="reason" label="What has to change" rows={3} />
        </CommandForm>
      </details>
    </>
  );
}

/** The one step that the review waits for, as a form if it is the viewer's to take. */
export function NextStep({ desk }: { desk: Desk }) {
  const { review, items, prompt } = desk;
  if (review?.findings.some(({ state }) => state === 'disputed'))
    return <Titled as="p">The architect rules on each disputed finding first.</Titled>;
  if (review?.state !== 'checking' && review?.state !== 'passed') return <Submit desk={desk} />;
  return (
    <>
      {review.state === 'checking' ? (
        <Check review={review} prompt={prompt} />
      ) : (
        <Approve review={review} count={items.filter(({ inReview }) => inReview).length} />
      )}
      {items.length > 1 && <Submit desk={desk} again />}
    </>
  );
}
