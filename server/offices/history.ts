// Keeps the history of the offices in step with the entries that give and take roles.
import type { Tenure } from '@/lib/access/roles';
import { STEWARD_OFFICES, type Ending } from '@/lib/offices/office';
import type { Event } from '../log/kind';
import type { Writer } from '../store/types';

/** The tenures that neither an entry nor their term has ended. */
export const heldAt = (time: number) => ({
  closedAt: null,
  OR: [{ until: null }, { until: { gt: time } }],
});

export async function beginTenure(
  db: Writer,
  { index, time }: Event,
  tenure: { office: string; holder: string; until: number | null },
): Promise<void> {
  const last = await db.officeTenure.aggregate({ _max: { serial: true } });
  const serial = (last._max.serial ?? 0) + 1;
  await db.officeTenure.create({
    data: { ...tenure, serial, entry: index, revision: index, since: time },
  });
}

export const closing = ({ index, time, actor }: Event, closedHow: Ending) => ({
  revision: index,
  closedAt: time,
  closedBy: actor,
  closedHow,
});

/** Follows an entry that sets an account's public roles, however it came about. */
export async function followRoles(db: Writer, event: Event, holder: string, roles: Tenure[]) {
  const held = await db.officeTenure.findMany({ where: { holder, ...heldAt(event.time) } });
  for (const office of STEWARD_OFFICES) {
    const was = held.find((tenure) => tenure.office === office);
    const is = roles.find(({ role, until }) => role === office && event.time < (until ?? Infinity));
    if (!was) {
      if (is) await beginTenure(db, event, { office, holder, until: is.until });
    } else if (was.until !== is?.until) {
      const data = is ? { revision: event.index, until: is.until } : closing(event, 'role-removed');
      await db.officeTenure.update({ where: { serial: was.serial }, data });
    }
  }
}

export async function closeTenuresOf(db: Writer, event: Event, holder: string): Promise<void> {
  await db.officeTenure.updateMany({
    where: { holder, ...heldAt(event.time) },
    data: closing(event, 'account-revoked'),
  });
  await db.officeOffer.updateMany({ where: { holder, open: true }, data: { open: false } });
}
