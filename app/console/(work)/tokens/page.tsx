import { CopyBox } from '@/components/forms/copy-box';
import { Checkboxes, Radios, Select, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { Pager } from '@/components/ui/pager';
import { areaWords } from '@/lib/access/scopes';
import { capitalised } from '@/lib/words';
import { ConfirmFirst } from '../../_kit/confirm-first';
import { perform } from '../../_kit/perform';
import { ask, askFromUrl, queryString, whoAmI, type SearchParams } from '../../_kit/session';
import { TokenList } from './token-list';

export const metadata = { title: 'Tokens' };

const ACCESS = [
  { value: 'read', label: 'Read' },
  {
    value: 'write',
    label: 'Act',
    hint: 'Opening a restricted record is an act, since it is logged.',
  },
  { value: 'both', label: 'Read and act' },
];

async function create(_: FormState, data: FormData) {
  'use server';
  return perform('tokens.create', data, {
    done: ({ token }) => (
      <CopyBox
        label="The token"
        hint="Copy it now. Only its hash is kept, so it cannot be shown again."
        value={token}
      />
    ),
  });
}

export default async function Tokens({ searchParams }: { searchParams: SearchParams }) {
  const [{ items, next }, { areas, others }, me] = await Promise.all([
    askFromUrl('tokens.list', searchParams),
    ask('tokens.choices', {}),
    whoAmI(),
  ]);
  const holders = [{ id: me.id, name: 'Me' }, ...others].map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  return (
    <>
      <PageHeading title="Tokens">
        A token lets a program use <a href="/api">the API or MCP</a> as an account. None can
        approve, ratify or grant.
      </PageHeading>
      {items.length === 0 ? (
        <Empty>No token is in force. You can make one below.</Empty>
      ) : (
        <TokenList items={items} />
      )}
      <Pager
        path="/console/tokens"
        query={Object.fromEntries(await queryString(searchParams))}
        next={next}
      />
      <h2>Make a token</h2>
      <ConfirmFirst />
      <Form action={create} submit="Make the token">
        {others.length > 0 && (
          <Select
            name="account"
            label="For"
            hint="That you made one for another account is public."
            options={holders}
            defaultValue={me.id}
          />
        )}
        <TextField name="label" label="What it is for" />
        <Radios name="access" label="What it may do" options={ACCESS} defaultValue="read" />
        <TextField name="days" label="Days until it ends" type="number" defaultValue={90} />
        <details>
          <summary>Limit it to some areas</summary>
          <Checkboxes
            name="areas"
            label="Areas"
            hint="With none ticked, it reaches all that the account does."
            options={areas.map((value) => ({ value, label: capitalised(areaWords(value)) }))}
            optional
          />
        </details>
      </Form>
    </>
  );
}
