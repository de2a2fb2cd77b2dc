import { ROLES, type Role, type Tenure } from '@/lib/access/roles';
import { localDateTime } from '@/lib/time';
import { Checkboxes, TextField } from '../forms/fields';

const DUTIES: Record<Role, string> = {
  architect: 'Approves, ratifies, invites and revokes, and reads restricted records. A person.',
  authorized: 'Restricts records, and reads them and the access log. A person.',
  clerk: 'Drafts what is to be published.',
  verifier: 'Checks each draft before the architect sees it.',
  member: 'Opens motions and votes.',
  participant: 'Reads their own session records. This role is never made public.',
  reporter: 'Submits session records. A service.',
};

interface Props {
  titles: Record<Role, string>;
  zone: string;
  roles?: readonly Role[];
  account?: { name: string; email: string | null; tenures: Tenure[] };
}

export function RoleFields({ titles, zone, account, roles = ROLES }: Props) {
  const tenures = account?.tenures ?? [];
  const endOf = (role: Role) => {
    const until = tenures.find((tenure) => tenure.role === role)?.until;
    return until ? localDateTime(until, zone) : undefined;
  };
  return (
    <>
      <TextField
        name="name"
        label="Name"
        hint="Public at once, with any role other than participant."
        defaultValue={account?.name}
      />
      <Checkboxes
        name="roles"
        label="Roles"
        options={roles.map((role) => ({ value: role, label: titles[role], hint: DUTIES[role] }))}
        defaultValue={tenures.map(({ role }) => role)}
      />
      <details open={tenures.some(({ until }) => until !== null)}>
        <summary>Give a role an end</summary>
        {roles.map((role) => (
          <TextField
            key={role}
            name={`until.${role}`}
            label={`${titles[role]} until (${zone})`}
            type="datetime-local"
            defaultValue={endOf(role)}
            optional
          />
        ))}
      </details>
      <TextField
        name="email"
        label="E-mail address"
        hint="For reminders, if the site sends mail. Never public, and never shown to a model."
        type="email"
        defaultValue={account?.email ?? undefined}
        optional
      />
    </>
  );
}
