import type { Stub, StubState } from '@/lib/restricted/stub';
import { RecordText } from '../ui/record-text';
import { Tag, type Tone } from '../ui/tag';
import { Time } from '../ui/time';

const STATES: Record<StubState, [words: string, tone: Tone]> = {
  restricted: ['Restricted', 'neutral'],
  'release-due': ['Release due', 'warn'],
  'release-overdue': ['Release overdue', 'bad'],
  'review-overdue': ['Review overdue', 'bad'],
  protected: ['Protected for good', 'neutral'],
  released: ['Released', 'good'],
  'released-in-part': ['Released with redactions', 'good'],
};

export function StubTag({ state }: { state: StubState }) {
  const [words, tone] = STATES[state];
  return <Tag tone={tone}>{words}</Tag>;
}

export const deadlineWords = ({ resolvedAt }: Stub) =>
  resolvedAt === null ? 'To be reviewed by' : 'To be released or extended by';

/** `path` is the list's own; each stub's page is below it. */
export function Stubs({ stubs, path, zone }: { stubs: Stub[]; path: string; zone: string }) {
  return (
    <ul className="entries">
      {stubs.map((stub) => (
        <li key={stub.id}>
          <p>
            <a href={`${path}/${stub.number}`}>
              Record {stub.number}: <RecordText text={stub.title} />
            </a>{' '}
            <StubTag state={stub.state} />
          </p>
          <p>
            <RecordText text={stub.reason} />
          </p>
          <p className="meta">
            Restricted on <Time at={stub.restrictedAt} zone={zone} dateOnly />.{' '}
            {stub.deadline !== null && (
              <>
                {deadlineWords(stub)} <Time at={stub.deadline} zone={zone} dateOnly />.
              </>
            )}
          </p>
        </li>
      ))}
    </ul>
  );
}
