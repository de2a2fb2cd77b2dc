import type { Text } from '@/lib/bodies/text';
import { Notice } from '../ui/notice';
import { RecordText } from '../ui/record-text';
import { Table } from '../ui/table';
import { Tag } from '../ui/tag';
import { Time } from '../ui/time';

interface Props {
  motions: { id: string; name: string; title: Text; path: string; due: number; late: boolean }[];
  exception: { time: number; until: number; reason: Text } | null;
  zone: string;
}

/** The accepted motions that have yet to be published, and any reason recorded for the delay. */
export function Updates({ motions, exception, zone }: Props) {
  return (
    <>
      {exception && (
        <Notice tone="warn" title="An exception is recorded">
          <p>
            <RecordText text={exception.reason} />
          </p>
          <p>
            From <Time at={exception.time} zone={zone} /> until{' '}
            <Time at={exception.until} zone={zone} />.
          </p>
        </Notice>
      )}
      {motions.length > 0 && (
        <Table caption="Accepted, and not yet published" columns={['Motion', 'Title', 'Due by']}>
          {motions.map(({ id, name, title, path, due, late }) => (
            <tr key={id}>
              <th scope="row">
                <a href={path}>{name}</a>
              </th>
              <td>
                <RecordText text={title} />
              </td>
              <td>
                <Time at={due} zone={zone} /> {late && <Tag tone="warn">Late</Tag>}
              </td>
            </tr>
          ))}
        </Table>
      )}
    </>
  );
}
