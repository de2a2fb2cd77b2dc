import { Checkbox, Radios, Select, TextField } from '@/components/forms/fields';
import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { optionsOf } from '@/components/motions/choices';
import { ItemFields } from '@/components/motions/item-fields';
import { QuestionFields } from '@/components/motions/question-fields';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { titled } from '@/components/ui/titled';
import { motionName } from '@/lib/votes/words';
import { counted } from '@/lib/words';
import { modelsFor } from '../../../_kit/lent';
import { perform } from '../../../_kit/perform';
import { ask, onlyFor, queryString, whoAmI, type SearchParams } from '../../../_kit/session';

export const metadata = { title: 'Open a motion' };

const MODES = optionsOf(
  {
    vote: 'A blind vote',
    proposals: 'Blind proposals, then a vote',
    review: 'A sequential review',
  },
  {
    proposals: 'Leave the items empty: they are given once the proposals are in.',
    review: 'Members vote in turn, each seeing those before.',
  },
);
const THRESHOLDS = optionsOf({
  plurality: 'Plurality: the most ballots',
  majority: 'Majority: more than half',
  'two-thirds': 'Two thirds',
  unanimous: 'Unanimous',
});
const STAKES = optionsOf({
  protective: 'Protective, and can be undone',
  ordinary: 'Ordinary',
  irreversible: 'Irreversible',
});
const SERIES = optionsOf({ motion: 'Motion', decision: 'Decision', proposal: 'Proposal' });

async function open(_: FormState, data: FormData) {
  'use server';
  return perform('motions.open', data, { then: ({ id }) => `/console/motions/${id}` });
}

export default async function Page({ searchParams }: { searchParams: SearchParams }) {
  await onlyFor('motions.open');
  const [terms, me, query, clerks] = await Promise.all([
    ask('motions.terms', {}),
    whoAmI(),
    queryString(searchParams),
    ask('accounts.holders', { role: 'clerk' }),
  ]);
  const reopens = query.get('reopens');
  const earlier = reopens ? (await ask('motions.get', { id: reopens })).motion : null;
  const models = me.roles.includes('architect') ? await modelsFor('member', 'motions.open') : [];
  const drafters = new Map(
    [...terms.members, ...clerks].map(({ id, name }) => [id, { value: id, label: name }]),
  );
  const title = earlier ? `Reopen ${motionName(earlier)}` : 'Open a motion';
  if (terms.members.length === 0) {
    return (
      <>
        <PageHeading title={title} />
        <Empty>
          There are no members to vote yet. The architect{' '}
          <a href="/console/people/new">adds people and models</a> with the role of member.
        </Empty>
      </>
    );
  }
  return (
    <>
      <PageHeading title={title} eyebrow={<a href="/console/motions">Motions</a>}>
        It goes to {titled(counted(terms.members.length, 'member'))}.{' '}
        {terms.nextSteward &&
          `It is ${terms.nextSteward}’s turn to argue against it, as Falsification Steward.`}
      </PageHeading>
      <Form
        action={open}
        hidden={earlier ? { reopens: earlier.id } : {}}
        submit="Open the motion"
        confirm="Its number and date become public at once. Its words, roster, quorum and threshold cannot be changed afterwards."
      >
        {models.length > 0 && (
          <Select
            name="relayFor"
            label="Relayed for"
            hint="The model that proposes it. With none, you do."
            options={models}
            optional
          />
        )}
        <QuestionFields voted earlier={earlier} />
        <Radios name="mode" label="How it is held" options={MODES} defaultValue="vote" />
        <details>
          <summary>Items and options</summary>
          <ItemFields />
        </details>
        <details>
          <summary>Threshold, quorum and further rounds</summary>
          <Select
            name="threshold"
            label="Threshold"
            hint="Of the members who take a side. An exact half is no majority."
            options={THRESHOLDS}
            defaultValue="plurality"
          />
          <TextField
            name="quorum"
            label="Quorum"
            hint="How many members must answer."
            type="number"
            defaultValue={terms.quorum}
          />
          <Select
            name="later"
            label="Followed by"
            options={optionsOf({ vote: 'A blind vote', review: 'A sequential review' })}
            optional
          />
          <Select
            name="stakes"
            label="What is at stake"
            hint="An irreversible decision waits for a member who is absent."
            options={STAKES}
            defaultValue="ordinary"
          />
          <Checkbox
            name="maintenance"
            label="It asks whether a change to ratified text is maintenance"
            hint="That takes a unanimous vote, whatever the threshold above."
          />
        </details>
        <details open={query.has('number')}>
          <summary>Number and authorship</summary>
          <Select
            name="series"
            label="Series"
            options={SERIES}
            defaultValue={query.get('series') ?? 'motion'}
          />
          <TextField
            name="number"
            label="Number"
            hint={`Leave it empty for the next in its series (Motion ${terms.number}).`}
            type="number"
            defaultValue={query.get('number') ?? undefined}
            optional
          />
          <Select
            name="draftedBy"
            label="Drafted by"
            hint="If someone else wrote it for the proposer."
            options={[...drafters.values()]}
            optional
          />
        </details>
      </Form>
    </>
  );
}
