import type { ReactNode } from 'react';
import type { DocumentSummary } from '@/lib/document/edition';
import { Table } from '../ui/table';
import { Time } from '../ui/time';

interface Props {
  documents: DocumentSummary[];
  zone: string;
  actions?: (document: DocumentSummary) => ReactNode;
}

export function DocumentsTable({ documents, zone, actions }: Props) {
  const columns = ['Precedence', 'Document', 'Current edition', ...(actions ? ['Actions'] : [])];
  return (
    <Table caption="Documents in order of precedence" hideCaption columns={columns}>
      {documents.map((document, at) => (
        <tr key={document.id}>
          <td>{at + 1}</td>
          <th scope="row">
            {document.time === null ? document.name : <a href={document.path}>{document.name}</a>}
          </th>
          <td>
            {document.time === null ? (
              'Not yet published'
            ) : (
              <>
                {document.edition}, of <Time at={document.time} zone={zone} dateOnly />
              </>
            )}
          </td>
          {actions && <td>{actions(document)}</td>}
        </tr>
      ))}
    </Table>
  );
}
