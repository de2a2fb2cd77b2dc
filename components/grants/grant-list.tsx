import type { ReactNode } from 'react';
import type { Query } from '@/lib/frame';
import type { GrantView } from '@/lib/grants/grant';
import type { Page } from '@/lib/schema';
import { Empty } from '../ui/empty';
import { PageHeading } from '../ui/page-heading';
import { Pager } from '../ui/pager';
import { Grants } from './grants';

interface Props extends Page<GrantView> {
  query: Query;
  zone: string;
  under?: string;
  children?: ReactNode;
}

export function GrantList({ items, next, query, zone, under = '', children }: Props) {
  return (
    <>
      <PageHeading eyebrow={<a href={`${under}/offices`}>Offices</a>} title="Grants">
        A grant lets one account draft, or open votes, until a hard expiry. A lease under it is
        never wider or longer, and ends with it.
      </PageHeading>
      {children}
      {items.length === 0 ? (
        <Empty>Nothing has been granted. The architect’s grants appear here at once.</Empty>
      ) : (
        <Grants grants={items} {...{ zone, under }} />
      )}
      <Pager path={`${under}/grants`} query={query} next={next} />
    </>
  );
}
