import { Tag } from '@/components/ui/tag';
import { DOUBTS } from '@/lib/document/links';
import type { ResultOf } from '@/server/subjects';

export function LeadsTo({
  reference,
}: {
  reference: ResultOf<'documents.references'>['items'][number];
}) {
  const { leadsTo, doubt, overridden } = reference;
  return (
    <>
      {leadsTo ? <a href={leadsTo.href}>{leadsTo.label}</a> : 'No link'}
      {!leadsTo && doubt && !overridden && `: it ${DOUBTS[doubt]}`}{' '}
      {overridden && <Tag tone="accent">changed here</Tag>}
    </>
  );
}
