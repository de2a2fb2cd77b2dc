import type { ReactNode } from 'react';
import type { GroupedLink } from '@/lib/frame';
import { ConsoleNav } from './console-nav';
import { ExampleLabel } from './example-label';

interface Props {
  siteName: string;
  example: boolean;
  /** Who is signed in, with the titles of their roles. */
  who?: { name: string; titles: string[] } | null;
  nav?: GroupedLink[];
  signOut?: ReactNode;
  /** The status marker. */
  marker?: ReactNode;
  children: ReactNode;
}

/** Everything inside the console's `<body>`. Without `nav` it is one narrow column, for signing in. */
export function ConsolePage({
  siteName,
  example,
  who,
  nav = [],
  signOut,
  marker,
  children,
}: Props) {
  return (
    <div className="console">
      <header>
        <a className="skip" href="#ui-main">
          Skip to the content
        </a>
        {example && <ExampleLabel />}
        <div className="masthead">
          <a className="site-name" href="/console">
            {siteName} <small>Console</small>
          </a>
          {marker}
          <div className="site-bar">
            <a href="/">Public site</a>
            {who && (
              <div className="signed-in">
                <p>
                  <strong>{who.name}</strong>{' '}
                  <span className="meta">
                    {who.titles.filter((title) => title !== who.name).join(', ')}
                  </span>
                </p>
                {signOut}
              </div>
            )}
          </div>
        </div>
      </header>
      <div className="sheet wide workspace">
        {nav.length > 0 && <ConsoleNav links={nav} />}
        <main id="ui-main">{children}</main>
      </div>
    </div>
  );
}
