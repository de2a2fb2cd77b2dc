import type { ReactNode } from 'react';
import type { Query } from '@/lib/frame';
import type { StageView } from '@/lib/handover/stage';
import type { Page } from '@/lib/schema';
import { Empty } from '../ui/empty';
import { PageHeading } from '../ui/page-heading';
import { Pager } from '../ui/pager';
import { RecordText } from '../ui/record-text';
import { StageFacts, StageTag } from './stage';

interface Props extends Page<StageView> {
  query: Query;
  zone: string;
  /** In the console, each stage has a page of its own under this path. */
  under?: string;
  children?: ReactNode;
}

export function StageList({ items, next, query, zone, under = '', children }: Props) {
  return (
    <>
      <PageHeading
        titled
        eyebrow={<a href={`${under}/offices`}>Offices</a>}
        title="Stages of handover"
      >
        Each stage states its terms before its trial begins, and can be reversed until a vote has
        made it permanent.
      </PageHeading>
      {children}
      {items.length === 0 && (
        <Empty>No stage has been drafted. The architect or the clerk drafts one for review.</Empty>
      )}
      {items.map((stage) => {
        const { number, title, state } = stage;
        const name = `Stage ${number}`;
        return (
          <section key={number} id={`stage-${number}`}>
            <h2>
              {under ? <a href={`${under}/handover/${number}`}>{name}</a> : name}:{' '}
              <RecordText text={title} /> <StageTag state={state} />
            </h2>
            {state !== 'drafted' && <StageFacts {...{ stage, zone }} />}
          </section>
        );
      })}
      <Pager path={`${under}/handover`} query={query} next={next} />
    </>
  );
}
