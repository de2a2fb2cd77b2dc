import { Titled } from '@/components/ui/titled';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import { ask, whoAmI } from '../_kit/session';

const STEWARDS = [
  ['clerk', 'who drafts what is published'],
  ['verifier', 'who checks each draft'],
] as const;

/** Until a site has both stewards it can publish nothing, and no task would say so. */
export async function FirstSteps() {
  const me = await whoAmI();
  if (!me.roles.includes('architect')) return null;
  const held = await Promise.all(STEWARDS.map(([role]) => ask('accounts.holders', { role })));
  const vacant = STEWARDS.filter((_, at) => held[at]?.length === 0);
  if (vacant.length === 0) return null;
  return (
    <section>
      <h2>Before anything can be published</h2>
      <p>
        Publishing takes three accounts, of which yours is one. If you work alone, add the other two
        as models, and relay their replies.
      </p>
      <ul className="entries">
        {me.name === DEFAULT_TITLES.architect && (
          <li>
            <a href={`/console/people/${me.id}`}>Give your name</a>, which stands beside all that
            you approve
          </li>
        )}
        {vacant.map(([role, duty]) => (
          <li key={role}>
            <Titled as="a" href="/console/people/new">{`Add a ${role}`}</Titled>, {duty}
          </li>
        ))}
      </ul>
    </section>
  );
}
