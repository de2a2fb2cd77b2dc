import { CATEGORY_WORDS } from '@/lib/redaction/marks';
import { STATE_WORDS, type WithdrawalView } from '@/lib/withdrawals/withdrawal';
import { capitalised } from '@/lib/words';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';

export function Withdrawal({ withdrawal, zone }: { withdrawal: WithdrawalView; zone: string }) {
  const { number, time, state, texts, reason, category, note, review } = withdrawal;
  return (
    <>
      <h3 id={`withdrawal-${number}`}>
        {number}. {category ? 'Words removed' : 'Withdrawn whole'}{' '}
        <Tag tone={state === 'open' ? 'warn' : 'neutral'}>{STATE_WORDS[state]}</Tag>
      </h3>
      <Facts
        items={[
          ['When', <Time key="time" at={time} zone={zone} />],
          ['Texts', texts.join('; ')],
          ['Category', category && capitalised(CATEGORY_WORDS[category])],
          ['Reason', reason.state !== 'none' && <RecordText key="reason" text={reason} />],
          ['Outcome', note.state !== 'none' && <RecordText key="note" text={note} />],
          ['Settled in', review && `Review ${review}`],
        ]}
      />
    </>
  );
}
