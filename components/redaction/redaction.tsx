import type { Text } from '@/lib/bodies/text';
import { CATEGORY_WORDS } from '@/lib/redaction/marks';
import type { RedactionView } from '@/lib/redaction/view';
import { capitalised } from '@/lib/words';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';
import { Tag } from '../ui/tag';

const STATES = {
  proposed: ['warn', 'Awaits approval'],
  approved: ['good', 'Approved'],
  published: ['neutral', 'Published'],
} as const;

export function Excerpts({ passages }: { passages: string[] }) {
  return (
    <ul className="excerpts">
      {passages.map((text, at) => (
        <li key={at}>
          <RecordText text={{ state: 'shown', text }} />
        </li>
      ))}
    </ul>
  );
}

/** One redaction and, once a view of it has been logged, its original. */
export function RedactionFacts({
  redaction,
  original,
}: {
  redaction: RedactionView;
  original?: Text;
}) {
  const { category, state, reason, places, everywhere, erased } = redaction;
  const [tone, words] = STATES[state];
  return (
    <>
      <p>
        <strong>{capitalised(CATEGORY_WORDS[category])}</strong> <Tag tone={tone}>{words}</Tag>{' '}
        {everywhere && <Tag>From the whole record</Tag>} {erased && <Tag>Original erased</Tag>}
      </p>
      <Facts
        items={[
          [
            'Reason',
            reason.state === 'none' ? (
              'Carried over from a mark in the text before.'
            ) : (
              <RecordText key="reason" text={reason} />
            ),
          ],
          ['Where', places.length > 0 && <Excerpts key="places" passages={places} />],
          [
            'Original',
            original && (
              <mark key="original">
                <RecordText text={original} />
              </mark>
            ),
          ],
        ]}
      />
    </>
  );
}
