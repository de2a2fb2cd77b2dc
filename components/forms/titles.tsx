'use client';

import { createContext, useContext, type ReactNode } from 'react';
import { DEFAULT_TITLES } from '@/lib/access/roles';
import type { Titles } from '@/lib/appearance/titles';

const TitlesContext = createContext(DEFAULT_TITLES);

/** Takes the site's titles to the forms, which are rendered in the browser too. */
export function WithTitles({ titles, children }: { titles: Titles; children: ReactNode }) {
  return <TitlesContext value={titles}>{children}</TitlesContext>;
}

export const useTitles = () => useContext(TitlesContext);
