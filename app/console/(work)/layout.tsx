import type { ReactNode } from 'react';
import { Receipt } from '@/components/log/receipt';
import { StatusMarker } from '@/components/status/marker';
import { ConsolePage } from '@/components/ui/console-page';
import { SignOutButton } from '../(door)/parts';
import { myGrants } from '../_kit/lent';
import { navigationFor } from '../_kit/navigation';
import { lastReceipt } from '../_kit/receipt';
import { currentSite, siteSettings, whoAmI } from '../_kit/session';

export default async function Workspace({ children }: { children: ReactNode }) {
  const [me, { titles }, { result: frame }, receipt, { sections }] = await Promise.all([
    whoAmI(),
    siteSettings(),
    currentSite().then((site) => site.frame()),
    lastReceipt(),
    myGrants(),
  ]);
  return (
    <ConsolePage
      siteName={frame.siteName}
      example={frame.example}
      who={{ name: me.name, titles: me.roles.map((role) => titles[role]) }}
      nav={navigationFor(me, sections)}
      marker={<StatusMarker marker={frame.marker} zone={frame.zone} />}
      signOut={<SignOutButton />}
    >
      {children}
      {receipt && <Receipt {...receipt} />}
    </ConsolePage>
  );
}
