import { Checkboxes, Select, TextArea, TextField } from '@/components/forms/fields';
import { LONGEST_GRANT_DAYS, type GrantView } from '@/lib/grants/grant';
import { GRANT_SCOPES, LENT } from '@/lib/grants/scopes';
import { siteSettings, whoAmI } from '../../_kit/session';
import { holderOptions, REVIEWED } from '../offices/parties';

/** The terms of a grant or, within those of its `parent`, of a lease. */
export async function TermFields({ parent }: { parent?: GrantView }) {
  const [{ zone }, me] = await Promise.all([siteSettings(), whoAmI()]);
  return (
    <>
      <Select
        name="holder"
        label="Holder"
        options={await holderOptions(({ id }) => id !== me.id && id !== parent?.holder.id)}
      />
      <Checkboxes
        name="scopes"
        label="What they may do"
        options={(parent?.scopes ?? GRANT_SCOPES).map((value) => ({
          value,
          label: LENT[value].words,
        }))}
      />
      <TextField
        name="until"
        label={`Expiry (${zone})`}
        hint={
          parent
            ? 'Left empty, it expires with the grant.'
            : `Within ${LONGEST_GRANT_DAYS} days. It cannot be extended.`
        }
        type="datetime-local"
        optional={parent !== undefined}
      />
      <TextField
        name="uses"
        label="Number of uses"
        hint={`Each command that succeeds spends one${parent ? ', of the grant’s too' : ''}.`}
        type="number"
        optional
      />
      <TextArea name="purpose" label="Purpose" hint={REVIEWED} rows={2} />
    </>
  );
}
