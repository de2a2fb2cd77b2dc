import { Editor } from '@/components/drafts/editor';
import { Checkboxes } from '@/components/forms/fields';
import { RedactionFacts } from '@/components/redaction/redaction';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page-heading';
import { Titled } from '@/components/ui/titled';
import { holdsAny, REVIEWERS } from '@/lib/access/roles';
import type { ResultOf } from '@/server/subjects';
import { CommandForm } from '../../../../_kit/command-form';
import { ask, currentCaller, currentSite, whoAmI } from '../../../../_kit/session';
import { actingAs } from '../../../review/acting';
import { Waiting } from './waiting';

export const metadata = { title: 'Draft an edition' };

type Start = ResultOf<'drafts.start'>;

async function suggest(source: string) {
  'use server';
  return (await currentSite()).ask('drafts.suggest', { source }, await currentCaller());
}

async function findElsewhere(words: string) {
  'use server';
  if (!holdsAny(await whoAmI(), REVIEWERS)) return [];
  const { items } = await (
    await currentSite()
  ).ask('withdrawals.find', { words }, await currentCaller());
  return items.filter(({ isPublic }) => isPublic).map(({ label }) => label);
}

function Grounds({ start: { motions, sections } }: { start: Start }) {
  return (
    <>
      {motions.offered.length > 0 ? (
        <Checkboxes
          name="motions"
          label="Motions behind it"
          hint="A change to ratified text needs one. A redaction does not."
          options={motions.offered.map(({ id, label }) => ({ value: id, label }))}
          defaultValue={motions.chosen}
          optional
        />
      ) : (
        <p className="meta" data-field="motions" data-label="Motions behind it">
          No ratified motion or maintenance vote is waiting, so ratified text cannot change in this
          edition. It can still be redacted.
        </p>
      )}
      {sections.length > 0 && (
        <details open={sections.some(({ flipped }) => flipped)}>
          <summary>Which sections are ratified text</summary>
          <Checkboxes
            name="reclassify"
            label="Sections to change over"
            hint="After the first edition, this needs a motion too."
            options={sections.map(({ anchor, title, wasRatified }) => ({
              value: anchor,
              label: title,
              hint: wasRatified
                ? 'Ratified. Tick it if it is not.'
                : 'Not ratified. Tick it if it is.',
            }))}
            defaultValue={sections.filter(({ flipped }) => flipped).map(({ anchor }) => anchor)}
            optional
          />
        </details>
      )}
    </>
  );
}

export default async function Draft({ params }: { params: Promise<{ id: string }> }) {
  const { id: document } = await params;
  const [start, acting] = await Promise.all([
    ask('drafts.start', { document }),
    actingAs('clerk', 'drafts.save'),
  ]);
  // Under a grant one drafts, but neither sees the review nor opens an original.
  const reviews = holdsAny(await whoAmI(), REVIEWERS);
  const { source, summary, suggestions, revision: expects } = start;
  const unpublished = start.redactions.filter(({ state }) => state !== 'published');
  return (
    <>
      <PageHeading
        eyebrow={<a href="/console/documents">Documents</a>}
        title={`${start.name}: edition ${start.edition + 1}`}
      >
        {start.drafted ? (
          <>
            A draft waits for <a href="/console/review">review</a>. Saving again replaces it, and
            starts any review of it afresh.
          </>
        ) : (
          'Nothing here is public until a review has published it.'
        )}
      </PageHeading>
      <Waiting />
      {start.withdrawn ? (
        <Notice tone="warn" title="The current edition is withdrawn">
          <p>
            It has to be restored first, under <a href="/console/withdrawals">Withdrawals</a>.
          </p>
        </Notice>
      ) : !acting ? (
        <Titled as="p">
          Drafting is the clerk’s step. The architect adds a clerk under People, and may relay for a
          model.
        </Titled>
      ) : (
        <CommandForm
          key={expects}
          command="drafts.save"
          fixed={{ document, expects }}
          then={reviews ? '/console/review' : `/console/documents/${document}/draft/preview`}
          submit="Save the draft"
        >
          {acting.field}
          <Editor
            {...{ source, summary, suggestions, suggest, findElsewhere }}
            prompt={acting.relayed ? start.prompt : undefined}
          >
            <Grounds start={start} />
          </Editor>
        </CommandForm>
      )}
      {acting && reviews && unpublished.length > 0 && (
        <>
          <h2>Redactions already saved in this draft</h2>
          <ol className="entries">
            {unpublished.map((redaction) => (
              <li key={redaction.id}>
                <RedactionFacts redaction={redaction} />
                <details>
                  <summary>Undo it</summary>
                  <CommandForm
                    command="drafts.undo"
                    fixed={{ document, expects, redaction: redaction.id }}
                    submit="Put the original back"
                    confirm={`This is a logged view of the original. Edits above that you have not saved are lost.${redaction.everywhere ? ' Its removal from the whole record is called off.' : ''}`}
                    secondary
                  >
                    {acting.field}
                  </CommandForm>
                </details>
              </li>
            ))}
          </ol>
        </>
      )}
    </>
  );
}
