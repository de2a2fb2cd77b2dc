import type { Coloured } from '@/components/sessions/solutions';
import { refusalOf } from '@/lib/refusal';
import { filesToColour, listingOf } from '@/lib/sessions/listings';
import type { SessionView } from '@/lib/sessions/view';
import { currentCaller, currentSite } from '../../_kit/session';

/** Colour is only a comfort: code that takes the worker too long is shown plain. */
export async function colouredCode({ story }: SessionView): Promise<Coloured> {
  const files = story ? filesToColour(story) : [];
  const [site, caller] = [await currentSite(), await currentCaller()];
  const nodes = await site
    .ask('sessions.highlight', { listings: files.map(listingOf) }, caller)
    .catch((error: unknown) => (refusalOf(error) ? [] : Promise.reject(error)));
  return new Map(files.map((file, at) => [file, nodes[at]]));
}
