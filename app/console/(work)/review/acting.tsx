import { Select } from '@/components/forms/fields';
import { modelsIn, whoAmI } from '../../_kit/session';

/** How whoever is signed in can take a steward's step: as themselves, for a model, or not at all. */
export async function actingAs(role: 'clerk' | 'verifier') {
  const me = await whoAmI();
  const models = me.roles.includes('architect') ? await modelsIn(role) : [];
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
  return me.roles.includes(role) ? { relayed: false, field: null } : null;
}
