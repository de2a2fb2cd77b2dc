// What search engines are pointed to. A page that has only a stub to show is left out.
import { z } from 'zod';
import { documentPath } from '@/lib/document/edition';
import { erratumPath } from '@/lib/errata/erratum';
import { notFound } from '@/lib/refusal';
import { SITEMAP_PART, SITEMAP_SECTIONS, sitemapPath, type SitemapSection } from '@/lib/sitemap';
import { motionPath } from '@/lib/vote-reports/paths';
import type { Series } from '@/lib/votes/motion-view';
import { findEdition, publishedDocuments } from '../documents/editions';
import type { Context } from '../runner/context';
import { query } from '../runner/operation';

interface Section {
  /** The highest number among its rows. Each part holds a range of them. */
  last(context: Context): Promise<number | null>;
  paths(context: Context, range: { gt: number; lte: number }): Promise<string[]>;
}

/** Keeps the rows whose main text can be read, if need be in a reissue with redactions. */
async function shown<Row>(context: Context, rows: Row[], bodyOf: (row: Row) => string | null) {
  const text = await context.bodies.public.texts(rows.map(bodyOf));
  return rows.filter((row) => ['shown', 'none'].includes(text(bodyOf(row)).state));
}

const SECTIONS: Record<SitemapSection, Section> = {
  pages: {
    last: () => Promise.resolve(1),
    async paths(context) {
      const paths = new Set([
        '/',
        ...(await context.hooks.navigation(context)).map(({ href }) => href),
      ]);
      for (const { id, number } of await publishedDocuments(context)) {
        const edition = await findEdition(context, id);
        const isShown = edition && (await context.bodies.public.current(edition.sourceBody));
        paths[isShown ? 'add' : 'delete'](documentPath(number));
      }
      return [...paths.add('/verify')];
    },
  },
  votes: {
    last: async ({ db }) => (await db.motion.aggregate({ _max: { serial: true } }))._max.serial,
    async paths(context, serial) {
      const rows = await context.db.motion.findMany({
        where: { serial, confidential: false, state: { not: 'reserved' } },
        select: { id: true, series: true, number: true, titleBody: true },
        orderBy: { serial: 'asc' },
      });
      const motions = await shown(context, rows, ({ titleBody }) => titleBody);
      // The list opens each part, since a sitemap may not be empty.
      return [
        '/votes',
        ...motions.map((row) => motionPath({ ...row, series: row.series as Series })),
      ];
    },
  },
  errata: {
    last: async ({ db }) =>
      (await db.erratumVersion.aggregate({ _max: { number: true } }))._max.number,
    async paths(context, number) {
      const rows = await context.db.erratumVersion.findMany({
        where: { number, current: true },
        select: { number: true, wrongBody: true },
        orderBy: { number: 'asc' },
      });
      const errata = await shown(context, rows, ({ wrongBody }) => wrongBody);
      return ['/errata', ...errata.map((row) => erratumPath(row.number ?? 0))];
    },
  },
};

const partsOf = async (context: Context, section: SitemapSection) =>
  Math.ceil(((await SECTIONS[section].last(context)) ?? 0) / SITEMAP_PART);

export const sitemaps = query({
  summary: 'The paths of the site’s sitemaps.',
  allow: 'anyone',
  input: z.object({}),
  async run(context) {
    const paths = SITEMAP_SECTIONS.map(async (section) =>
      Array.from({ length: await partsOf(context, section) }, (_, at) =>
        sitemapPath(section, at + 1),
      ),
    );
    return { paths: (await Promise.all(paths)).flat() };
  },
});

export const sitemapPart = query({
  summary: 'The paths of the public pages in one sitemap.',
  allow: 'anyone',
  input: z.object({
    section: z.enum(SITEMAP_SECTIONS).default('pages'),
    part: z.int().min(1).default(1),
  }),
  async run(context, { section, part }) {
    if (part > (await partsOf(context, section))) throw notFound('sitemap');
    const range = { gt: (part - 1) * SITEMAP_PART, lte: part * SITEMAP_PART };
    return { paths: await SECTIONS[section].paths(context, range) };
  },
});
