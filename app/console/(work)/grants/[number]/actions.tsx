import { TextArea } from '@/components/forms/fields';
import { AUTHORIZED, holdsAny } from '@/lib/access/roles';
import type { GrantView } from '@/lib/grants/grant';
import { LENT } from '@/lib/grants/scopes';
import { CommandForm } from '../../../_kit/command-form';
import { isLent } from '../../../_kit/lent';
import { navigationFor } from '../../../_kit/navigation';
import { whoAmI } from '../../../_kit/session';
import { actingFor, Folded, REVIEWED } from '../../offices/parties';
import { TermFields } from '../term-fields';

interface Props {
  grant: GrantView;
}

export async function Using({ grant }: Props) {
  const [me, acting] = await Promise.all([whoAmI(), actingFor(grant.holder.id)]);
  const sections = grant.scopes.flatMap((scope) => LENT[scope].sections);
  const places = navigationFor(me, sections).filter(({ href }) =>
    sections.some((section) => href === `/console/${section}`),
  );
  return (
    <>
      {me.id === grant.holder.id && (
        <p className="actions">
          Use it under:
          {places.map(({ href, label }) => (
            <a key={href} href={href}>
              {label}
            </a>
          ))}
        </p>
      )}
      {acting && grant.leasable && (
        <Folded summary={`Lease it to a helper${acting.words}`}>
          <CommandForm
            command="grants.lease"
            fixed={{ ...acting.fixed, grant: grant.number }}
            fallback={{ scopes: [] }}
            submit="Issue the lease"
            done="The lease is issued."
            confirm="It holds at once, and all but its purpose is public at once."
          >
            <TermFields parent={grant} />
          </CommandForm>
        </Folded>
      )}
    </>
  );
}

export async function Ending({ grant: { number, type, holder, parent } }: Props) {
  const me = await whoAmI();
  const isOwn = [holder.id, parent?.holder].includes(me.id);
  if (!isOwn && !holdsAny(me, AUTHORIZED) && !(await isLent('grants.revoke'))) return null;
  const words = type === 'continuity' ? 'End it' : holder.id === me.id ? 'Give it up' : 'Revoke it';
  return (
    <Folded summary={words}>
      <CommandForm
        command={isOwn ? 'grants.close' : 'grants.revoke'}
        fixed={{ grant: number }}
        submit={`${words} now`}
        confirm="The next command under it, or under a lease of it, is refused. It cannot be revived."
        danger
      >
        <TextArea name="reason" label="Reason" hint={REVIEWED} rows={2} optional />
      </CommandForm>
    </Folded>
  );
}

export async function Stopping({ grant: { number, type, holder, parent, stopped } }: Props) {
  const me = await whoAmI();
  const may = parent?.holder === me.id || holdsAny(me, [...AUTHORIZED, 'verifier']);
  if (stopped || type === 'continuity' || me.id === holder.id || !may) return null;
  return (
    <>
      <h2>Has the work stopped?</h2>
      <p>
        This site now refuses its commands. It cannot see whether whatever ran under it elsewhere is
        still running.
      </p>
      <CommandForm
        command="grants.confirm-stopped"
        fixed={{ grant: number }}
        submit="Record it as verified stopped"
        confirm="That you verified it is public at once."
      >
        <TextArea name="evidence" label="What you checked" hint={REVIEWED} rows={2} />
      </CommandForm>
    </>
  );
}
