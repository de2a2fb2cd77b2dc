import { ENDING_WORDS, officePath, type OfficeView, type TenureView } from '@/lib/offices/office';
import { Facts } from '../ui/facts';
import { RecordText } from '../ui/record-text';
import { Table } from '../ui/table';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';

interface Props {
  tenures: TenureView[];
  zone: string;
}

export const endingOf = ({ how, by }: NonNullable<TenureView['ended']>) =>
  by ? `${ENDING_WORDS[how]} by ${by}` : ENDING_WORDS[how];

/** With `offices`, it says of each tenure which office it is in. */
export function TenureTable({ tenures, zone, offices }: Props & { offices?: OfficeView[] }) {
  return (
    <Table
      caption="Tenures, latest first"
      columns={['Holder', ...(offices ? ['Office'] : []), 'From', 'To', 'State']}
    >
      {tenures.map(({ office, tenure, holder, since, until, ended }) => {
        const end = ended?.at ?? until;
        return (
          <tr key={`${office} ${tenure}`}>
            <th scope="row">{holder.name}</th>
            {offices && <td>{offices.find((one) => one.office === office)?.title}</td>}
            <td>
              <a href={`/log/entries/${tenure}`}>
                <Time at={since} zone={zone} dateOnly />
              </a>
            </td>
            <td>{end === null ? 'No term' : <Time at={end} zone={zone} dateOnly />}</td>
            <td>{ended ? endingOf(ended) : <Tag tone="good">In office</Tag>}</td>
          </tr>
        );
      })}
    </Table>
  );
}

export function Handoffs({ tenures, zone }: Props) {
  const closed = tenures.flatMap(({ ended, ...tenure }) => (ended ? { ...tenure, ended } : []));
  if (closed.length === 0) return null;
  return (
    <>
      <h2>Handoffs</h2>
      {closed.map(({ tenure, holder, ended, handoff }) => (
        <section key={tenure} id={`tenure-${tenure}`}>
          <h3>
            {holder.name}, until <Time at={ended.at} zone={zone} dateOnly />
          </h3>
          <Facts
            items={[
              ['Ending', endingOf(ended)],
              ['Reason', ended.reason.state !== 'none' && <RecordText text={ended.reason} />],
              ['Handoff note', <RecordText key="note" text={handoff} />],
            ]}
          />
        </section>
      ))}
    </>
  );
}

/** `under` is what the path of each office follows: nothing, or the console's. */
export function OfficeTable(props: { offices: OfficeView[]; zone: string; under?: string }) {
  const { offices, zone, under = '' } = props;
  return (
    <Table caption="Offices" hideCaption columns={['Office', 'Held by']}>
      {offices.map(({ office, title, holders, abolished }) => (
        <tr key={office}>
          <th scope="row">
            <a href={under + officePath(office)}>{title}</a>
          </th>
          <td>
            {holders.length === 0 && (
              <Tag tone={abolished ? 'neutral' : 'warn'}>{abolished ? 'Abolished' : 'Vacant'}</Tag>
            )}
            {holders.map(({ tenure, holder, until }) => (
              <div key={tenure}>
                {holder.name}
                {until !== null && (
                  <>
                    , until <Time at={until} zone={zone} dateOnly />
                  </>
                )}
              </div>
            ))}
          </td>
        </tr>
      ))}
    </Table>
  );
}
