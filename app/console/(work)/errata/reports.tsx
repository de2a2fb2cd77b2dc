import { Empty } from '@/components/ui/empty';
import { Facts } from '@/components/ui/facts';
import { Time } from '@/components/ui/time';
import type { ResultOf } from '@/server/subjects';
import { CommandForm } from '../../_kit/command-form';

const typed = (text: string | null) => text && <span className="record-text">{text}</span>;

export function Reports({
  page: { items, total },
  zone,
}: {
  page: ResultOf<'errata.reports'>;
  zone: string;
}) {
  if (total === 0)
    return <Empty>No report is waiting. Any reader can send one from the public site.</Empty>;
  return (
    <>
      <ul className="entries errata">
        {items.map(({ id, time, clause, wrong, right, note, caughtBy }) => (
          <li key={id}>
            <p>
              <strong>
                {clause ? <a href={clause.href}>{clause.label}</a> : 'No clause named'}
              </strong>{' '}
              <small>
                <Time at={time} zone={zone} />
              </small>
            </p>
            <Facts
              items={[
                ['It says', typed(wrong)],
                ['It should say', typed(right)],
                ['Private note', typed(note)],
                ['Name to credit', caughtBy],
              ]}
            />
            <div className="actions">
              <a className="button" href={`/console/errata/new?report=${id}`}>
                Take it up
              </a>
              <CommandForm
                command="errata.dismiss"
                fixed={{ reports: [id] }}
                submit="Dismiss"
                confirm="This deletes the report for good."
                secondary
              />
            </div>
          </li>
        ))}
      </ul>
      {total > items.length && (
        <p>
          These are the oldest {items.length} of {total}. The next appear as you screen them.
        </p>
      )}
      {items.length > 1 && (
        <CommandForm
          command="errata.dismiss"
          fixed={{ reports: items.map(({ id }) => id) }}
          submit={`Dismiss all ${items.length} shown`}
          confirm="This deletes them for good. Take up any that are real first."
          secondary
        />
      )}
    </>
  );
}
