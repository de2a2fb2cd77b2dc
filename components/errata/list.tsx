import { erratumPath, PART_NAMES, PARTS, type Erratum } from '@/lib/errata/erratum';
import { Empty } from '../ui/empty';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';
import { StateTag } from './state-tag';

export function ErrataList({ errata, zone }: { errata: Erratum[]; zone: string }) {
  if (errata.length === 0) {
    return (
      <Empty>
        There are no errata here. Anyone can <a href="/errata/report">report an error</a>; it is
        listed once the clerk has taken it up and it has been reviewed.
      </Empty>
    );
  }
  return (
    <ul className="entries errata">
      {errata.map((erratum) => (
        <li key={erratum.number}>
          <p>
            <strong>
              <a href={erratumPath(erratum.number)}>Erratum {erratum.number}</a>
            </strong>
            {erratum.clause && (
              <>
                {' '}
                in <a href={erratum.clause.href}>{erratum.clause.label}</a>
              </>
            )}{' '}
            <StateTag state={erratum.state} />{' '}
            <small>
              <Time at={erratum.publishedAt} zone={zone} dateOnly />
            </small>
          </p>
          <ErratumParts version={erratum} />
        </li>
      ))}
    </ul>
  );
}

export function ErratumParts({ version }: { version: Erratum }) {
  const given = PART_NAMES.filter((part) => version[part].state !== 'none');
  return (
    <Facts
      items={given.map((part) => [PARTS[part], <RecordText key={part} text={version[part]} />])}
    />
  );
}
