import { currentLink, type NavLink } from '@/lib/frame';

export function NavItems({ links, current }: { links: NavLink[]; current?: NavLink }) {
  return links.map((link) => (
    <li key={link.href}>
      <a href={link.href} aria-current={link === current ? 'page' : undefined}>
        {link.label}
      </a>
    </li>
  ));
}

const ALWAYS_SHOWN = /^\/(constitution|documents|changelog|votes|errata|status|restricted|log)$/;

/** A site that uses many sections folds the lesser ones away, but for the one being read. */
export function SiteNav({ links, path }: { links: NavLink[]; path: string }) {
  const current = currentLink(links, path);
  const lesser = links.filter(({ href }) => !ALWAYS_SHOWN.test(href));
  const folded = lesser.length > 2 ? lesser.filter((link) => link !== current) : [];
  return (
    <nav className="site-nav" aria-label="Site">
      <ul>
        <NavItems links={links.filter((link) => !folded.includes(link))} current={current} />
        {folded.length > 0 && (
          <li>
            <details className="site-more">
              <summary>More</summary>
              <ul>
                <NavItems links={folded} />
              </ul>
            </details>
          </li>
        )}
      </ul>
    </nav>
  );
}
