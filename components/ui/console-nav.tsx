'use client';

import { usePathname } from 'next/navigation';
import type { NavLink } from '@/lib/frame';
import { SiteNav } from './site-nav';

/** A layout is not told the address, so the current link is found here. */
export function ConsoleNav({ links }: { links: NavLink[] }) {
  return <SiteNav label="Console" links={links} path={usePathname() ?? ''} />;
}
