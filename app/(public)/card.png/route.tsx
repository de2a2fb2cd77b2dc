import { SocialCard } from '@/components/ui/social-card';
import { CARD_SIZE } from '@/lib/frame';
import { route } from '../_kit/route';

/** Drawing is slow, and the card outlasts most changes to the record. */
let drawn: { key: string; png: Uint8Array<ArrayBuffer> } | undefined;

export const GET = route(async (visit) => {
  const { siteName, url, accent, example } = await visit.frame();
  const card = { siteName, url, accent, example };
  const key = JSON.stringify(card);
  if (drawn?.key !== key) {
    const { ImageResponse } = await import('next/og.js');
    const image = new ImageResponse(<SocialCard {...card} />, CARD_SIZE);
    drawn = { key, png: new Uint8Array(await image.arrayBuffer()) };
  }
  return { type: 'image/png', body: drawn.png };
});
