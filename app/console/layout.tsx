import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { running } from '@/server/site/current';
import { siteSettings } from './_kit/session';

export const dynamic = 'force-dynamic';

export async function generateMetadata(): Promise<Metadata> {
  const { name } = await siteSettings();
  return {
    title: { template: `%s · ${name} console`, default: `${name} console` },
    icons: '/icon.svg',
  };
}

export default function ConsoleDocument({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <head>
        <link rel="stylesheet" href={running().stylesheets.console} />
      </head>
      <body>{children}</body>
    </html>
  );
}
