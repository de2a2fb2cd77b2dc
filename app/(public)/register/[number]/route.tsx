import { RegisterSummary, RegisterTable } from '@/components/register/register-view';
import { PageHeading } from '@/components/ui/page-heading';
import { route } from '../../_kit/route';

export const GET = route(async (visit) => {
  const number = visit.number('number', 'result of the register');
  const [register, { zone }] = await Promise.all([
    visit.ask('register.get', { number }),
    visit.frame(),
  ]);
  return {
    title: `Register, result ${number}`,
    body: (
      <>
        <PageHeading eyebrow={<a href="/register">Register</a>} title={`Result ${number}`}>
          The register as it was then published.
        </PageHeading>
        <RegisterSummary register={register} zone={zone} />
        <RegisterTable rows={register.rows} />
      </>
    ),
  };
});
