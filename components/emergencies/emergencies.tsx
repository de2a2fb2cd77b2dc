import { emergencyName, type EmergencyState } from '@/lib/emergencies/rules';
import type { Call, Emergency } from '@/lib/emergencies/view';
import { Numbered, type Placed } from '../ui/numbered';
import { RecordText } from '../ui/record-text';
import { Tag, type Tone } from '../ui/tag';
import { Time } from '../ui/time';
import { Titled } from '../ui/titled';

const STATES: Record<EmergencyState, [words: string, tone: Tone]> = {
  'in-force': ['In force', 'bad'],
  'review-due': ['Over, review due', 'warn'],
  'review-overdue': ['Over, review overdue', 'bad'],
  reviewed: ['Over and reviewed', 'good'],
};

export function StateTag({ state }: { state: EmergencyState }) {
  const [words, tone] = STATES[state];
  return <Tag tone={tone}>{words}</Tag>;
}

export const endWords = ({ kind, state }: Emergency) =>
  kind === 'lockdown' ? 'Lifted' : state === 'in-force' ? 'Runs out' : 'Ended';

export const Declaration = ({ notice }: Pick<Emergency, 'notice'>) =>
  notice.state === 'none' ? (
    <Titled>Declared by two thirds of the members.</Titled>
  ) : (
    <RecordText text={notice} />
  );

export function Emergencies({ items, path, zone }: Placed & { items: Emergency[] }) {
  const rows = items.map((item) => ({
    number: item.number,
    label: emergencyName(item),
    tags: <StateTag state={item.state} />,
    summary: <Declaration notice={item.notice} />,
    meta: (
      <>
        Declared <Time at={item.declaredAt} zone={zone} />.{' '}
        {item.endsAt !== null && (
          <>
            {endWords(item)} <Time at={item.endsAt} zone={zone} />.
          </>
        )}
      </>
    ),
  }));
  return <Numbered path={path} rows={rows} />;
}

export function Calls({ calls, zone }: { calls: Call[]; zone: string }) {
  return (
    <ul className="entries">
      {calls.map(({ id, by, time, evidence, retracted }) => (
        <li key={id}>
          <p>
            <RecordText text={evidence} />
          </p>
          <p className="meta">
            {by}, <Time at={time} zone={zone} /> {retracted && <Tag>Taken back</Tag>}
          </p>
        </li>
      ))}
    </ul>
  );
}
