import { Radios, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Empty } from '@/components/ui/empty';
import { Facts } from '@/components/ui/facts';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { RecordText } from '@/components/ui/record-text';
import { Finder } from '@/components/withdrawals/finder';
import { Withdrawal } from '@/components/withdrawals/withdrawal';
import { CommandForm } from '../../_kit/command-form';
import { findWords } from '../../_kit/find-words';
import { isLent } from '../../_kit/lent';
import { perform, refused } from '../../_kit/perform';
import {
  ask,
  askFromUrl,
  currentSite,
  queryString,
  siteSettings,
  whoAmI,
  type SearchParams,
} from '../../_kit/session';
import { actingAs } from '../review/acting';

export const metadata = { title: 'Withdrawals' };

async function find(data: FormData) {
  'use server';
  const site = await currentSite();
  try {
    const input = await site.readForm('withdrawals.find', data);
    return { found: await findWords(input) };
  } catch (error) {
    return { state: refused(error, data) };
  }
}

async function redact(_: FormState, data: FormData) {
  'use server';
  return perform('withdrawals.redact', data, { then: '/console/review' });
}

async function withdraw(_: FormState, data: FormData) {
  'use server';
  return perform('withdrawals.withdraw', data, {
    done: ({ number }) => `Withdrawn, as number ${number} below.`,
  });
}

async function open(_: FormState, data: FormData) {
  'use server';
  return perform('withdrawals.open', data, {
    done: ({ texts }) => (
      <Facts
        items={texts.map(({ label, text }) => [label, <RecordText key={label} text={text} />])}
      />
    ),
  });
}

const OUTCOMES = [
  {
    value: 'restored',
    label: 'Restore the texts',
    hint: 'The stewards can then read them. To restore them with words removed, do this first, then find the words above: one review does both.',
  },
  { value: 'kept', label: 'Keep them withdrawn' },
];

export default async function Withdrawals({ searchParams }: { searchParams: SearchParams }) {
  const [{ items, next }, { outcomes }, { zone }, me, acting] = await Promise.all([
    askFromUrl('withdrawals.list', searchParams),
    ask('withdrawals.waiting', {}),
    siteSettings(),
    whoAmI(),
    actingAs('clerk'),
  ]);
  const isArchitect = me.roles.includes('architect');
  return (
    <>
      <PageHeading title="Withdrawals">
        Take words out of everything that is public: editions old and new, errata, motions and the
        rest. That it was done is <a href="/withdrawals">public</a>. The originals are listed under{' '}
        <a href="/console/withdrawals/redactions">redactions</a>.
      </PageHeading>
      <h2>Find words in the record</h2>
      <Finder
        find={find}
        redact={acting ? redact : undefined}
        withdraw={isArchitect || (await isLent('withdrawals.withdraw')) ? withdraw : undefined}
        relay={acting?.field}
      />
      <h2>Taken out so far</h2>
      {items.length === 0 && (
        <Empty>
          Nothing has been taken out. The architect’s withdrawals and published removals appear
          here.
        </Empty>
      )}
      <ol className="entries">
        {items.map((withdrawal) => {
          const { id, state } = withdrawal;
          const isAway = state === 'open' || state === 'kept';
          return (
            <li key={id}>
              <Withdrawal withdrawal={withdrawal} zone={zone} />
              {outcomes.includes(id) && (
                <p>
                  Its outcome waits for <a href="/console/review">review</a>.
                </p>
              )}
              {isArchitect && isAway && !outcomes.includes(id) && (
                <CommandForm
                  command="withdrawals.settle"
                  fixed={{ id }}
                  submit="Put it to the next review"
                  secondary
                >
                  <Radios name="outcome" label="What should become of it?" options={OUTCOMES} />
                  <TextField name="note" label="Public note on the outcome" />
                </CommandForm>
              )}
              {isArchitect && isAway && (
                <details>
                  <summary>Read the withdrawn texts</summary>
                  <Form action={open} hidden={{ id }} submit="Log my view and open them" secondary>
                    <TextField name="purpose" label="Why do you need to read them?" />
                  </Form>
                </details>
              )}
            </li>
          );
        })}
      </ol>
      <Pager
        path="/console/withdrawals"
        query={Object.fromEntries(await queryString(searchParams))}
        next={next}
      />
    </>
  );
}
