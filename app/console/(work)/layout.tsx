import type { ReactNode } from 'react';
import { Receipt } from '@/components/log/receipt';
import { StatusMarker } from '@/components/status/marker';
import { ConsolePage } from '@/components/ui/console-page';
import { SignOutButton } from '../(door)/parts';
import { navigationFor } from '../_kit/navigation';
import { lastReceipt } from '../_kit/receipt';
import { ask, siteSettings, whoAmI } from '../_kit/session';

export default async function Workspace({ children }: { children: ReactNode }) {
  const [me, { titles }, frame, receipt] = await Promise.all([
    whoAmI(),
    siteSettings(),
    ask('site.frame', {}),
    lastReceipt(),
  ]);
  return (
    <ConsolePage
      siteName={frame.siteName}
      example={frame.example}
      who={{ name: me.name, titles: me.roles.map((role) => titles[role]) }}
      nav={navigationFor(me)}
      marker={<StatusMarker marker={frame.marker} zone={frame.zone} />}
      signOut={<SignOutButton />}
    >
      {children}
      {receipt && <Receipt {...receipt} />}
    </ConsolePage>
  );
}
