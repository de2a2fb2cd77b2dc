import type { ReactNode } from 'react';
import { titlesKey } from '@/lib/appearance/titles';
import type { Frame } from '@/lib/frame';
import { GENERATOR } from '@/lib/version';
import { StatusMarker } from '../status/marker';
import { ExampleLabel } from './example-label';
import { PageMeta, ThemeLink } from './page-meta';
import { SiteNav } from './site-nav';

interface Props {
  frame: Frame;
  /** Left out on the home page, which goes by the site's name. */
  title?: string;
  description?: string;
  /** This page's own address, without a query. */
  path: string;
  canonical?: string | null;
  /** Gives the page the masthead's whole width, for wide tables or margins of its own. */
  wide?: boolean;
  /** More for the `<head>`. */
  head?: ReactNode;
  children: ReactNode;
}

export function PublicPage({ frame, path, canonical = path, children, ...page }: Props) {
  const { title, description, wide, head } = page;
  const { siteName, zone } = frame;
  return (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="generator" content={GENERATOR} />
        <PageMeta {...{ frame, title, description, canonical }} />
        <link rel="stylesheet" href={frame.stylesheet} />
        <ThemeLink accent={frame.accent} />
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="alternate" href="/feed.xml" type="application/atom+xml" title={siteName} />
        {head}
      </head>
      <body>
        <header>
          <a className="skip" href="#ui-main">
            Skip to the content
          </a>
          {frame.example && <ExampleLabel />}
          <div className="masthead">
            <a className="site-name" href="/">
              {siteName}
            </a>
            <StatusMarker marker={frame.marker} zone={zone} />
            <div className="site-bar">
              <SiteNav links={frame.nav} path={path} />
              {path !== '/search' && <SearchBox />}
            </div>
          </div>
        </header>
        <main id="ui-main" className={wide ? 'sheet wide' : 'sheet'}>
          {children}
        </main>
        <Colophon frame={frame} />
      </body>
    </html>
  );
}

function SearchBox() {
  return (
    <form className="site-search" role="search" action="/search">
      <input type="search" name="q" aria-label="Search the record" required />
      <button className="secondary">Search</button>
    </form>
  );
}

const FOOTER_LINKS = [
  ['/errata/report', 'Report an error'],
  ['/feed.xml', 'Feed'],
  ['/status.json', 'status.json'],
  ['/api', 'API'],
  ['/console', 'Sign in'],
];

function Colophon({ frame }: { frame: Frame }) {
  return (
    <footer className="colophon">
      <ul>
        {FOOTER_LINKS.map(([href, label]) => (
          <li key={href}>
            <a href={href}>{label}</a>
          </li>
        ))}
      </ul>
      <p>
        {frame.siteName}: the public record, at {frame.url}. Dates and times are in the {frame.zone}{' '}
        time zone. {titlesKey(frame.titles)} Kept with On Record.
      </p>
    </footer>
  );
}
