import { Radios, TextArea } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Session } from '@/components/sessions/session';
import { PageHeading } from '@/components/ui/page-heading';
import type { SessionView } from '@/lib/sessions/view';
import { titleOf } from '@/lib/sessions/words';
import { CommandForm } from '../../../_kit/command-form';
import { perform } from '../../../_kit/perform';
import { ask, siteSettings } from '../../../_kit/session';
import { colouredCode } from '../coloured';

// Not the session's own title, which would stay in the browser's history after an erasure.
export const metadata = { title: 'Session' };

/** No label can be this. */
const NONE = '-';

async function decide(_: FormState, data: FormData) {
  'use server';
  const fixed = data.get('solution') === NONE ? { solution: null } : {};
  return perform('sessions.decide', data, { fixed });
}

function decisionForm({ id, story, awaiting, by }: SessionView) {
  if (!story || by === 'safety-hold' || story.record.solutions.length === 0) return null;
  const options = story.record.solutions.map(({ label }) => ({
    value: label,
    label: `Solution ${label}`,
    hint: label === story.verdict.winner ? 'Recommended' : undefined,
  }));
  const form = (
    <Form
      action={decide}
      hidden={{ id }}
      submit="Record my decision"
      confirm="Your decision is final. It is kept with this session, and is as private as the rest."
    >
      <Radios
        name="solution"
        label="Which solution do you take?"
        options={[...options, { value: NONE, label: 'None of them' }]}
      />
      <TextArea name="reason" label="Why?" rows={2} optional />
    </Form>
  );
  return awaiting ? (
    form
  ) : (
    <details>
      <summary>The verdict is advice. Record what you decided</summary>
      {form}
    </details>
  );
}

export default async function OwnSession({ params }: { params: Promise<{ id: string }> }) {
  const session = await ask('sessions.get', await params);
  const [coloured, { zone }] = await Promise.all([colouredCode(session), siteSettings()]);
  const { id, story } = session;
  const actions = (
    <>
      <p>
        <a href={`/console/sessions/download?session=${id}`} download>
          Download it, with its proofs
        </a>
      </p>
      {story && (
        <CommandForm
          command="sessions.erase"
          fixed={{ id }}
          submit="Erase this session"
          confirm="All its text and code are destroyed for good. The votes and safety events stay, without text."
          danger
        />
      )}
    </>
  );
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/sessions">Your sessions</a>}
        title={<bdi>{titleOf(session)}</bdi>}
      />
      <Session {...{ session, coloured, zone, actions }} decide={decisionForm(session)} />
    </>
  );
}
