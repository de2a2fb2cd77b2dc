import { PageHeading } from '@/components/ui/page-heading';

export const metadata = { title: 'Withheld' };

export default function Withheld() {
  return (
    <PageHeading title="That page is withheld from your account">
      It is for another role, which the architect can grant.{' '}
      <a href="/console">See what needs you</a>.
    </PageHeading>
  );
}
