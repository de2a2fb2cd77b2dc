import type { ReactNode } from 'react';
import { lateAt, OUTCOME_WORDS, WAIT_DAYS, type Petition } from '@/lib/petitions/petition';
import { Facts } from '../ui/facts';
import { Notice } from '../ui/notice';
import { Numbered, type Placed } from '../ui/numbered';
import { PageHeading } from '../ui/page-heading';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';

function Tags({ answer, overdue, held }: Petition) {
  return (
    <>
      {answer ? (
        <Tag>{OUTCOME_WORDS[answer.outcome]}</Tag>
      ) : overdue ? (
        <Tag tone="bad">Unanswered for over {WAIT_DAYS} days</Tag>
      ) : (
        <Tag tone="warn">Unanswered</Tag>
      )}{' '}
      {held?.overdue && <Tag tone="bad">Unpublished for over {WAIT_DAYS} days</Tag>}
    </>
  );
}

export function Petitions({ items, path, zone }: Placed & { items: Petition[] }) {
  const rows = items.map((item) => ({
    number: item.number,
    label: (
      <>
        Petition {item.number}: <RecordText text={item.title} />
      </>
    ),
    tags: <Tags {...item} />,
    meta: (
      <>
        By {item.by}, <Time at={item.time} zone={zone} dateOnly />.
      </>
    ),
  }));
  return <Numbered path={path} rows={rows} />;
}

export function PetitionPage(props: Placed & { petition: Petition; children?: ReactNode }) {
  const { petition, path, zone, children } = props;
  const { number, title, text, by, time, answer, held } = petition;
  return (
    <>
      <PageHeading
        eyebrow={<a href={path}>Petition {number}</a>}
        title={<RecordText text={title} />}
      />
      <Facts
        items={[
          ['State', <Tags key="state" {...petition} />],
          ['Petitioner', by],
          ['Made', <Time key="made" at={time} zone={zone} />],
          ['To be answered by', !answer && <Time key="due" at={lateAt(time)} zone={zone} />],
        ]}
      />
      {held && (
        <Notice tone={held.overdue ? 'warn' : 'accent'} titled>
          <Titled as="p">
            Words of it have waited for review since <Time at={held.since} zone={zone} />. The
            architect and the members can read them already. A review screens them for leaks, and
            cannot discard them.
          </Titled>
        </Notice>
      )}
      {text.state !== 'awaiting-review' && (
        <p>
          <RecordText text={text} />
        </p>
      )}
      {answer && (
        <>
          <h2>Answer</h2>
          <p>
            <RecordText text={answer.text} />
          </p>
          <p className="meta">
            {answer.by}, <Time at={answer.time} zone={zone} />
          </p>
        </>
      )}
      {children}
    </>
  );
}
