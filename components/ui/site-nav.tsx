import { currentLink, type NavLink } from '@/lib/frame';

export function SiteNav({ label, links, path }: { label: string; links: NavLink[]; path: string }) {
  const current = currentLink(links, path);
  return (
    <nav className="site-nav" aria-label={label}>
      <ul>
        {links.map((link) => (
          <li key={link.href}>
            <a href={link.href} aria-current={link === current ? 'page' : undefined}>
              {link.label}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}
