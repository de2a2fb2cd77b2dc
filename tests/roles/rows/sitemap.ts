import { SITEMAP_SECTIONS } from '@/lib/sitemap';
import { EVERYONE } from '../callers';

export const rows = {
  'sitemap.index': { may: EVERYONE },
  'sitemap.part': { may: EVERYONE, inputs: () => SITEMAP_SECTIONS.map((section) => ({ section })) },
};
