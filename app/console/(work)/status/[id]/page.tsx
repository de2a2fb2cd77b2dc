import { notFound } from 'next/navigation';
import { History } from '@/components/status/history';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { OVERALL } from '@/lib/status/entry';
import { entryName } from '@/lib/status/rules';
import { ask, siteSettings } from '../../../_kit/session';
import { ClauseForm, GateForm, OverallForm } from '../draft-forms';
import { statusEntries } from '../entries';
import { ChallengeForm, Settling } from './challenge';

export const metadata = { title: 'Status entry' };

const FORMS = { overall: OverallForm, clause: ClauseForm, gate: GateForm };

export default async function Entry({ params }: { params: Promise<{ id: string }> }) {
  const [{ id }, { published, drafts, mayDraft }, { zone }] = await Promise.all([
    params,
    statusEntries(),
    siteSettings(),
  ]);
  const inForce = published.find((entry) => entry.id === id);
  const draft = drafts.find((entry) => entry.id === id);
  const entry = inForce ?? draft;
  if (!entry && id !== OVERALL) notFound();
  const history = inForce && (await ask('status.history', { number: inForce.number, limit: 5 }));
  const open = history?.challenges.find(({ settled }) => !settled);
  const DraftForm = FORMS[entry?.claim.kind ?? 'overall'];
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/status">Status</a>}
        title={entry ? entryName(entry) : 'Overall status'}
      />
      {open && <Settling challenge={open.id} />}
      {mayDraft && (
        <>
          <h2>Draft</h2>
          {draft?.waiting && (
            <Notice>
              This draft waits for review. Saving replaces it, and starts any review of it again.
            </Notice>
          )}
          <DraftForm entry={draft} />
        </>
      )}
      {history && (
        <>
          <h2>Published</h2>
          <History entry={history} zone={zone} />
          {history.standing === 'stands' && <ChallengeForm status={id} />}
        </>
      )}
    </>
  );
}
