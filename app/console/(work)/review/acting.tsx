import { Select } from '@/components/forms/fields';
import type { CommandName } from '@/server/subjects';
import { isLent, modelsFor } from '../../_kit/lent';
import { whoAmI } from '../../_kit/session';

/**
 * How whoever is signed in can take a steward's step: as themselves, for a model, or not at all.
 * `lendable` is the step's command, if a grant can stand in for the role.
 */
export async function actingAs(role: 'clerk' | 'verifier', lendable?: CommandName) {
  const me = await whoAmI();
  const models = me.roles.includes('architect') ? await modelsFor(role, lendable) : [];
  // An architect who took a steward's step could not then approve, so relaying comes first.
  if (models.length > 0) {
    return {
      relayed: true,
      field: (
        <Select
          name="relayFor"
          label="Relayed for"
          options={models}
          defaultValue={models[0]?.value}
        />
      ),
    };
  }
  const may = me.roles.includes(role) || (lendable && (await isLent(lendable)));
  return may ? { relayed: false, field: null } : null;
}
