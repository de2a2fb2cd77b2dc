import { GrantList } from '@/components/grants/grant-list';
import { askFromUrl, queryString, siteSettings, type SearchParams } from '../../_kit/session';
import { isArchitect } from '../offices/parties';

export const metadata = { title: 'Grants' };

export default async function Grants({ searchParams }: { searchParams: SearchParams }) {
  const [page, { zone }] = await Promise.all([
    askFromUrl('grants.list', searchParams),
    siteSettings(),
  ]);
  const query = Object.fromEntries(await queryString(searchParams));
  return (
    <GrantList {...page} {...{ query, zone }} under="/console">
      {(await isArchitect()) && (
        <p className="actions">
          <a className="button" href="/console/grants/new">
            Issue a grant
          </a>
        </p>
      )}
    </GrantList>
  );
}
