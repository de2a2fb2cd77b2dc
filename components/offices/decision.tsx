import type { ReactNode } from 'react';
import type { Text } from '@/lib/bodies/text';
import type { DecisionView } from '@/lib/offices/office';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';

/** Who did something and when, with their words beneath if they gave any. */
export function Signed(props: { by: ReactNode; time: number; zone: string; text: Text }) {
  const { by, time, zone, text } = props;
  return (
    <>
      {by}, <Time at={time} zone={zone} />
      {text.state !== 'none' && (
        <div>
          <RecordText text={text} />
        </div>
      )}
    </>
  );
}

export function Decision(props: { decision: DecisionView; zone: string; children?: ReactNode }) {
  const { decision, zone, children } = props;
  const { number, by, time, text, check, answer } = decision;
  const disputed = check?.verdict === 'disputed';
  return (
    <li id={`decision-${number}`}>
      <h3>
        Logged decision {number}{' '}
        <Tag tone={disputed ? 'bad' : check ? 'good' : 'warn'}>
          {disputed ? 'Disputed' : check ? 'Verified' : 'Not verified yet'}
        </Tag>
      </h3>
      <p>
        <RecordText text={text} />
      </p>
      <p className="meta">
        {by}, <Time at={time} zone={zone} />
      </p>
      {check && (
        <Facts
          items={[
            [
              disputed ? 'Disputed by' : 'Verified by',
              <Signed key="check" {...check} text={check.note} zone={zone} />,
            ],
            [
              'Answered by',
              answer && <Signed by={<Titled>The architect</Titled>} {...answer} zone={zone} />,
            ],
          ]}
        />
      )}
      {children}
    </li>
  );
}
