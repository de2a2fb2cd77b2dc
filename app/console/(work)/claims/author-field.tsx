import { Select, type Option } from '@/components/forms/fields';
import { RelayBox } from '@/components/forms/relay-box';
import { askingPrompt, type Asking } from '@/lib/claims/forms';
import { siteSettings } from '../../_kit/session';

interface Props {
  asking: Asking;
  models: Option[];
  /** Whether whoever is signed in may also write it in their own name. */
  own: boolean;
}

/** For someone who relays: whose words these are, and the prompt that asks for them. */
export async function AuthorField({ asking, models, own }: Props) {
  if (models.length === 0) return null;
  const relayed = models.map(({ value, label }) => ({ value, label: `${label}, relayed by me` }));
  return (
    <>
      <Select
        name="relayFor"
        label="Author"
        options={own ? [{ value: '', label: 'Me' }, ...relayed] : relayed}
        defaultValue={own ? '' : relayed[0]?.value}
      />
      <RelayBox prompt={askingPrompt((await siteSettings()).name, asking)} />
    </>
  );
}
