import { Grants } from '@/components/grants/grants';
import { PageHeading } from '@/components/ui/page-heading';
import { myGrants } from '../../_kit/lent';
import { siteSettings } from '../../_kit/session';

export const metadata = { title: 'Withheld' };

export default async function Withheld() {
  const [{ items }, { zone }] = await Promise.all([myGrants(), siteSettings()]);
  return (
    <>
      <PageHeading titled title="That page is withheld from your account">
        It is for another role, which the architect can grant.{' '}
        <a href="/console">See what needs you</a>.
      </PageHeading>
      {items.length > 0 && (
        <>
          <h2>Your grants</h2>
          <p>
            A grant opens the pages of its scope only until it expires or its last use is spent.
          </p>
          <Grants grants={items} zone={zone} under="/console" />
        </>
      )}
    </>
  );
}
