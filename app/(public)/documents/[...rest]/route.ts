import { CONSTITUTION, documentPath } from '@/lib/document/edition';
import { notFound } from '@/lib/refusal';
import { documentAddress } from '../../_documents/addresses';
import { route, seeOther } from '../../_kit/route';

export const GET = route(async (visit) => {
  const [, number, rest = ''] = /^([1-9]\d{0,8})(\D.*)?$/.exec(visit.param('rest')) ?? [];
  if (!number) throw notFound('document');
  if (Number(number) === CONSTITUTION && rest === '') return seeOther(documentPath(CONSTITUTION));
  return documentAddress(visit, Number(number), rest);
});
