import { Fragment } from 'react';
import { PART_NAMES, REPORT_PARTS, type Report } from '@/lib/emergencies/view';
import { RecordText } from '../ui/record-text';
import { Time } from '../ui/time';

export function IncidentReport({ report, zone }: { report: Report; zone: string }) {
  const { by, time, review, parts } = report;
  return (
    <>
      <p className="meta">
        By {by}, <Time at={time} zone={zone} />.{' '}
        {review === null ? (
          'It waits for review.'
        ) : (
          <>
            Published by <a href={`/reviews/${review}`}>review {review}</a>.
          </>
        )}
      </p>
      {PART_NAMES.map((part) => (
        <Fragment key={part}>
          <h3>{REPORT_PARTS[part].label}</h3>
          <p>
            <RecordText text={parts[part]} />
          </p>
        </Fragment>
      ))}
    </>
  );
}
