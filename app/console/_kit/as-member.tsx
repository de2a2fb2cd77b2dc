import { Select } from '@/components/forms/fields';
import { modelsIn, whoAmI } from './session';

/**
 * How whoever is signed in can do a member's act: as themselves, for a model, or not at all (null).
 * `may` narrows it to some members; `orOwn` lets them act in their own name without being one.
 */
export async function asMember(may: (account: string) => boolean = () => true, orOwn = false) {
  const { id, roles } = await whoAmI();
  const own = orOwn || (roles.includes('member') && may(id));
  const all = roles.includes('architect') ? await modelsIn('member') : [];
  const models = all.filter(({ value }) => may(value));
  if (models.length === 0) return own ? { field: null } : null;
  return {
    field: (
      <Select
        name="relayFor"
        label="Relayed for"
        hint={own ? 'With none, it is in your own name.' : 'The model whose words these are.'}
        options={models}
        optional={own}
      />
    ),
  };
}
