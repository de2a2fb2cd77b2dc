import { z } from 'zod';
import { holdsAny, type Role } from '@/lib/access/roles';
import { TILE_WIDTH } from '@/lib/log/tiles';
import { notFound } from '@/lib/refusal';
import { query } from '../runner/operation';
import type { Subject, Task } from '../runner/subject';
import { settings } from '../settings/settings';
import { marker } from '../status/marker';
import { create } from './create';
import { sitemapPart, sitemaps } from './sitemap';

const frame = query({
  summary: 'What every public page carries: the site’s name, its navigation and the status marker.',
  allow: 'anyone',
  input: z.object({}),
  async run(context) {
    const [{ name, url, zone, example, accent, titles }, nav, status] = await Promise.all([
      settings(context),
      context.hooks.navigation(context),
      marker(context),
    ]);
    return { siteName: name, url, zone, example, accent, titles, nav, marker: status };
  },
});

export const isFor = (task: Task, account: { id: string; roles: Role[] }) =>
  !task.except?.includes(account.id) &&
  (holdsAny(account, task.roles ?? []) || (task.accounts ?? []).includes(account.id));

const tasks = query({
  summary: 'What is waiting for the caller, soonest deadline first.',
  allow: 'signed-in',
  input: z.object({}),
  async run(context) {
    const own = (await context.hooks.tasks(context)).filter((task) => isFor(task, context.self));
    return own
      .map(({ label, path, due }) => ({
        label,
        path,
        due: due ?? null,
        late: due !== undefined && context.now > due,
      }))
      .sort((a, b) => Number(b.late) - Number(a.late) || (a.due ?? 0) - (b.due ?? 0));
  },
});

const bodies = query({
  summary: 'The public bodies of one bundle of entries, each with its salt.',
  allow: 'anyone',
  input: z.object({
    bundle: z
      .int()
      .min(0)
      .max(2 ** 22),
  }),
  async run(context, { bundle }) {
    const index = bundle * TILE_WIDTH;
    if (!(await context.db.entry.count({ where: { index } }))) throw notFound('bundle');
    return { bodies: await context.bodies.salted(index, index + TILE_WIDTH) };
  },
});

export const siteSubject = {
  operations: {
    'site.create': create,
    'site.frame': frame,
    'site.tasks': tasks,
    'sitemap.index': sitemaps,
    'sitemap.part': sitemapPart,
    'log.bodies': bodies,
  },
} satisfies Subject;
