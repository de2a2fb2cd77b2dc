import type { ReactNode } from 'react';
import { ConsolePage } from '@/components/ui/console-page';
import { siteSettings } from '../_kit/session';

export default async function Door({ children }: { children: ReactNode }) {
  const { name, example } = await siteSettings();
  return (
    <ConsolePage siteName={name} example={example}>
      {children}
    </ConsolePage>
  );
}
