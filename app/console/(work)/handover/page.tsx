import { StageList } from '@/components/handover/stage-list';
import {
  askFromUrl,
  onlyFor,
  queryString,
  siteSettings,
  type SearchParams,
} from '../../_kit/session';

export const metadata = { title: 'Stages of handover' };

export default async function Handover({ searchParams }: { searchParams: SearchParams }) {
  await onlyFor('handover.draft');
  const [page, { zone }] = await Promise.all([
    askFromUrl('handover.list', searchParams),
    siteSettings(),
  ]);
  const query = Object.fromEntries(await queryString(searchParams));
  return (
    <StageList {...page} {...{ query, zone }} under="/console">
      <p className="actions">
        <a className="button" href="/console/handover/new">
          Draft a stage
        </a>
      </p>
    </StageList>
  );
}
