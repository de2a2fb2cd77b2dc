import type { ReactNode } from 'react';
import { ConsolePage } from '@/components/ui/console-page';
import { currentStanding } from '../_kit/door';
import { siteSettings } from '../_kit/session';
import { SignOutButton } from './parts';

export default async function Door({ children }: { children: ReactNode }) {
  const [{ name, example }, standing] = await Promise.all([siteSettings(), currentStanding()]);
  return (
    <ConsolePage
      siteName={name}
      example={example}
      who={standing && { name: standing.handle, titles: [] }}
      signOut={<SignOutButton />}
    >
      {children}
    </ConsolePage>
  );
}
