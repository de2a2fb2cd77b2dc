import { PageHeading } from '@/components/ui/page-heading';

export default function NotFound() {
  return (
    <PageHeading title="Not found">
      There is nothing at this address for your account. <a href="/console">See what needs you</a>.
    </PageHeading>
  );
}
