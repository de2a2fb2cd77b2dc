import type { ClaimLine } from '@/lib/claims/view';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { StandingTags } from './tags';

interface Props {
  claims: ClaimLine[];
  /** The list's own; each claim's page is below it. */
  path: string;
  zone: string;
}

export function ClaimList({ claims, path, zone }: Props) {
  return (
    <ul className="entries">
      {claims.map((claim) => (
        <li key={claim.number}>
          <p>
            <a href={`${path}/${claim.number}`}>
              Claim {claim.number}: <RecordText text={claim.statement} />
            </a>
          </p>
          <p className="meta">
            <StandingTags {...claim} /> Filed on <Time at={claim.filedAt} zone={zone} dateOnly /> by{' '}
            {claim.by}.
          </p>
        </li>
      ))}
    </ul>
  );
}
