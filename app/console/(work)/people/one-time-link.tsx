import { CopyBox } from '@/components/forms/copy-box';
import { siteSettings } from '../../_kit/session';

export async function OneTimeLink({ path }: { path: string }) {
  const { url } = await siteSettings();
  return (
    <CopyBox
      label="One-time link"
      hint="Send it to them yourself. It lasts seven days, and is not shown again."
      value={url + path}
    />
  );
}
