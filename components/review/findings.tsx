import type { ReactNode } from 'react';
import type { Text } from '@/lib/bodies/text';
import type { FindingState } from '@/lib/review/workflow';
import { RecordText } from '../ui/record-text';
import { Tag, type Tone } from '../ui/tag';
import { Titled } from '../ui/titled';

export interface Finding {
  id: string;
  state: FindingState;
  text: Text;
  dispute: Text;
  ruling: Text;
}

const STATES: Record<FindingState, [words: string, tone: Tone]> = {
  open: ['Open', 'warn'],
  disputed: ['Disputed', 'bad'],
  upheld: ['Upheld', 'accent'],
  overruled: ['Overruled', 'neutral'],
  answered: ['Submitted again since', 'neutral'],
};

export function Findings({
  findings,
  actions,
}: {
  findings: Finding[];
  actions?: (finding: Finding) => ReactNode;
}) {
  if (findings.length === 0) return null;
  const said = (who: string, text: Text) =>
    text.state !== 'none' && (
      <p>
        <Titled as="strong">{who}:</Titled> <RecordText text={text} />
      </p>
    );
  return (
    <>
      <h2>Findings</h2>
      <ol className="entries">
        {findings.map((finding) => (
          <li key={finding.id}>
            <p>
              <RecordText text={finding.text} />{' '}
              <Tag tone={STATES[finding.state][1]}>{STATES[finding.state][0]}</Tag>
            </p>
            {said('The clerk disputes it', finding.dispute)}
            {said('The architect’s ruling', finding.ruling)}
            {actions?.(finding)}
          </li>
        ))}
      </ol>
    </>
  );
}
