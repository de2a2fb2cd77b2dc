import { z } from 'zod';
import { badField } from '@/lib/refusal';
import type { Context } from '../runner/context';
import { settings } from '../settings/settings';

export const webLink = z
  .url({ protocol: /^https?$/, error: 'Give an address that starts with https://.' })
  .max(2000);

const hostOf = (url: string) => new URL(url).hostname.replace(/^www\.|\.$/g, '');

/** Code can tell no more than this. That the work is really others' is for the review to check. */
export async function refuseOwnLink(context: Context, link: string): Promise<void> {
  if (hostOf(link) !== hostOf((await settings(context)).url)) return;
  throw badField('claims.own-link', 'link', 'This site is not outside itself. Link to their work.');
}
