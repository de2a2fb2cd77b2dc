import type { Frame } from '@/lib/frame';
import { ExampleLabel } from '../ui/example-label';
import { ThemeLink } from '../ui/page-meta';
import { StatusPanel } from './panel';

/** The marker's panel as a page of its own, for another site's `<iframe>`. */
export function Embed({ frame }: { frame: Frame }) {
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`Status · ${frame.siteName}`}</title>
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href={frame.stylesheet} />
        <ThemeLink accent={frame.accent} />
        {/* No other page of the site lets itself be framed. */}
        <base target="_blank" />
      </head>
      <body>
        <main>
          {frame.example && <ExampleLabel />}
          <StatusPanel marker={frame.marker} zone={frame.zone}>
            <h1 className="eyebrow">Status of {frame.siteName}</h1>
          </StatusPanel>
        </main>
      </body>
    </html>
  );
}
