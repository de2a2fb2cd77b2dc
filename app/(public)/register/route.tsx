import { OneBuilt, RegisterSummary, RegisterTable } from '@/components/register/register-view';
import { Empty } from '@/components/ui/empty';
import { PageHeading } from '@/components/ui/page-heading';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [{ register, rule }, { zone }] = await Promise.all([
    visit.ask('register.current', {}),
    visit.frame(),
  ]);
  return {
    title: 'Register',
    description: 'The code and the tests behind each clause of the constitution.',
    body: (
      <>
        <PageHeading title="Register">
          The code and the tests behind each clause. Where there are none, it says so.
        </PageHeading>
        {register && <RegisterSummary register={register} zone={zone} />}
        {rule.required && <OneBuilt room={rule.room} />}
        {register ? (
          <>
            <RegisterTable rows={register.rows} />
            <p className="meta">
              This site did not run the tests: it shows the result that was sent in and reviewed.{' '}
              <a href="/register/results">Every result</a>
            </p>
          </>
        ) : (
          <Empty>
            No register is published. The clerk sends in the result of{' '}
            <code>onrecord register check</code>, and it appears here once it is reviewed.
          </Empty>
        )}
      </>
    ),
  };
});
