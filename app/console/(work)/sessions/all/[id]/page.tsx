import { notFound } from 'next/navigation';
import { TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Session } from '@/components/sessions/session';
import { PageHeading } from '@/components/ui/page-heading';
import { Time } from '@/components/ui/time';
import { Titled } from '@/components/ui/titled';
import { titleOf } from '@/lib/sessions/words';
import { counted } from '@/lib/words';
import { perform } from '../../../../_kit/perform';
import { ask, siteSettings, titledTab } from '../../../../_kit/session';
import { colouredCode } from '../../coloured';

export const generateMetadata = titledTab('A participant’s session');

async function open(_: FormState, data: FormData) {
  'use server';
  return perform('sessions.open', data, {
    done: async (session) => (
      <>
        <p className="form-title">Your view has been logged.</p>
        <h2>
          <bdi>{titleOf(session)}</bdi>
        </h2>
        <Session
          session={session}
          coloured={await colouredCode(session)}
          zone={(await siteSettings()).zone}
        />
      </>
    ),
  });
}

export default async function OthersSession({ params }: { params: Promise<{ id: string }> }) {
  const [{ items }, { zone }] = await Promise.all([
    ask('sessions.all', { reference: (await params).id }),
    siteSettings(),
  ]);
  const { id, receivedAt, opened } = items[0] ?? notFound();
  return (
    <>
      <PageHeading
        titled
        eyebrow={
          <Titled as="a" href="/console/sessions/all">
            Participants’ sessions
          </Titled>
        }
        title={`Session ${id}`}
      >
        Received on <Time at={receivedAt} zone={zone} />, and opened{' '}
        <a href={`/console/access-log?target=${id}`}>{counted(opened, 'time')}</a>. Your name, the
        time and your purpose go into the access log first. The participant sees your name and the
        time.
      </PageHeading>
      <Form action={open} hidden={{ id }} submit="Log my view and open it">
        <TextField name="purpose" label="Why do you need to read it?" />
      </Form>
    </>
  );
}
