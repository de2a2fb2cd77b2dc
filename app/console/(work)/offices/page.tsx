import { Form } from '@/components/forms/form';
import type { FormState } from '@/components/forms/state';
import { OfficeTable } from '@/components/offices/tenures';
import { PageHeading } from '@/components/ui/page-heading';
import { holdsAny } from '@/lib/access/roles';
import { perform } from '../../_kit/perform';
import { ask, siteSettings, whoAmI } from '../../_kit/session';
import { OfficeFields, TITLE_WARNING } from './office-fields';
import { Folded } from './parties';
import { Successors } from './successors';

export const metadata = { title: 'Offices' };

async function define(_: FormState, data: FormData) {
  'use server';
  return perform('offices.define', data, { then: ({ office }) => `/console/offices/${office}` });
}

export default async function Offices() {
  const [{ items }, { zone }, me] = await Promise.all([
    ask('offices.list', {}),
    siteSettings(),
    whoAmI(),
  ]);
  return (
    <>
      <PageHeading titled title="Offices">
        The architect offers a seat, and whoever it is offered to claims it. The{' '}
        <a href="/offices">timeline</a> is public.
      </PageHeading>
      <p className="actions">
        <a href="/console/grants">Grants and leases</a>
        {holdsAny(me, ['architect', 'clerk']) && <a href="/console/handover">Stages of handover</a>}
      </p>
      <OfficeTable offices={items} zone={zone} under="/console" />
      {holdsAny(me, ['architect']) && (
        <Folded summary="Make an office">
          <Form action={define} submit="Make the office" confirm={TITLE_WARNING}>
            <OfficeFields />
          </Form>
        </Folded>
      )}
      <Successors />
    </>
  );
}
