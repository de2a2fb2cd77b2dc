import type { StruckView } from '@/lib/claims/view';
import { claimPath } from '@/lib/claims/words';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { StandingTags } from './tags';

export function Cause({ struck, zone }: { struck: StruckView; zone: string }) {
  return (
    <Facts
      items={[
        [
          'Cause',
          <>
            {struck.cause} <RecordText text={struck.detail} />
          </>,
        ],
        ['Caught by', <RecordText key="caught" text={struck.caughtBy} />],
        [
          'Struck',
          <>
            <Time at={struck.time} zone={zone} dateOnly />, from R{struck.rung}
          </>,
        ],
      ]}
    />
  );
}

export function StruckClaims({ claims, zone }: { claims: StruckView[]; zone: string }) {
  return (
    <ul className="entries errata">
      {claims.map((struck) => (
        <li key={struck.number}>
          <p>
            <strong>
              <a href={claimPath(struck.number)}>Claim {struck.number}</a>
            </strong>{' '}
            <StandingTags {...struck} />
          </p>
          <p>
            <RecordText text={struck.statement} />
          </p>
          <Cause struck={struck} zone={zone} />
        </li>
      ))}
    </ul>
  );
}
