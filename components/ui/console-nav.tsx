'use client';

import { usePathname } from 'next/navigation';
import { currentLink, type GroupedLink } from '@/lib/frame';
import { NavItems } from './site-nav';

/** A list this short needs neither headings nor folding. */
const FEW = 6;

/** A layout is not told the address, so the current link is found here. */
export function ConsoleNav({ links }: { links: GroupedLink[] }) {
  const current = currentLink(links, usePathname() ?? '');
  return (
    <nav className="site-nav" aria-label="Console">
      {links.length <= FEW ? (
        <ul>
          <NavItems links={links} current={current} />
        </ul>
      ) : (
        <details key={current?.href}>
          <summary>Sections</summary>
          {[...new Set(links.map(({ group }) => group))].map((name) => (
            <div key={name}>
              {name && <p className="nav-group">{name}</p>}
              <ul>
                <NavItems links={links.filter(({ group }) => group === name)} current={current} />
              </ul>
            </div>
          ))}
        </details>
      )}
    </nav>
  );
}
