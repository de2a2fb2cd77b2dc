import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { WithTitles } from '@/components/forms/titles';
import { ThemeLink } from '@/components/ui/page-meta';
import { titlesKey } from '@/lib/appearance/titles';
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

export default async function ConsoleDocument({ children }: { children: ReactNode }) {
  const { accent, titles } = await siteSettings();
  const key = titlesKey(titles);
  return (
    <html lang="en">
      <head>
        <link rel="stylesheet" href={running().stylesheets.console} />
        <ThemeLink accent={accent} />
      </head>
      <body>
        <WithTitles titles={titles}>{children}</WithTitles>
        {key && <footer className="colophon">{key}</footer>}
      </body>
    </html>
  );
}
