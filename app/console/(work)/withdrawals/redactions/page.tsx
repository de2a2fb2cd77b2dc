import { TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { RedactionFacts } from '@/components/redaction/redaction';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { RecordText } from '@/components/ui/record-text';
import { Time } from '@/components/ui/time';
import { isErasable } from '@/lib/redaction/marks';
import { CommandForm } from '../../../_kit/command-form';
import { perform } from '../../../_kit/perform';
import {
  askFromUrl,
  queryString,
  siteSettings,
  whoAmI,
  type SearchParams,
} from '../../../_kit/session';

export const metadata = { title: 'Redactions' };

async function open(_: FormState, data: FormData) {
  'use server';
  return perform('redactions.open', data, {
    done: ({ originals }) =>
      originals.map(({ id, original }) => <RecordText key={id} text={original} />),
  });
}

export default async function Redactions({ searchParams }: { searchParams: SearchParams }) {
  const [{ items, next }, { zone }, me] = await Promise.all([
    askFromUrl('redactions.list', searchParams),
    siteSettings(),
    whoAmI(),
  ]);
  return (
    <>
      <PageHeading
        titled
        eyebrow={<a href="/console/withdrawals">Withdrawals</a>}
        title="Redactions"
      >
        Every opening of an original is logged. A clerk may open only those that they supplied.
      </PageHeading>
      {items.length === 0 && (
        <Empty>
          Nothing has been redacted here. The clerk redacts in a draft, or under Withdrawals.
        </Empty>
      )}
      <ol className="entries">
        {items.map((redaction) => (
          <li key={redaction.id}>
            <p className="meta">
              <Time at={redaction.time} zone={zone} />
            </p>
            <RedactionFacts redaction={redaction} />
            {!redaction.erased && (
              <details>
                <summary>Its original</summary>
                <Form
                  action={open}
                  hidden={{ redactions: redaction.id }}
                  submit="Log my view and open it"
                  secondary
                >
                  <TextField name="purpose" label="Why do you need to read it?" />
                </Form>
                {me.roles.includes('architect') && isErasable(redaction.category) && (
                  <CommandForm
                    command="redactions.erase"
                    fixed={{ redaction: redaction.id }}
                    submit="Erase the original"
                    confirm="This destroys the original, and the replaced drafts and texts that hold it. Nobody can bring them back. Backups made earlier still hold them."
                    danger
                  />
                )}
              </details>
            )}
          </li>
        ))}
      </ol>
      <Pager
        path="/console/withdrawals/redactions"
        query={Object.fromEntries(await queryString(searchParams))}
        next={next}
      />
    </>
  );
}
