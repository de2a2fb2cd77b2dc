import { themePath } from '@/lib/appearance/accent';
import { CARD_SIZE, type Frame } from '@/lib/frame';

export function ThemeLink({ accent }: Pick<Frame, 'accent'>) {
  return accent && <link rel="stylesheet" href={themePath(accent)} />;
}

interface Props {
  frame: Frame;
  title?: string;
  description?: string;
  /** The page's one address among several that lead to it; null for a page that has none. */
  canonical: string | null;
}

/** What a search engine or a chat app is told of a page. */
export function PageMeta({ frame: { siteName, url }, title, description, canonical }: Props) {
  const about = description ?? `From the public record of ${siteName}.`;
  const graph = canonical !== null && {
    type: 'website',
    site_name: siteName,
    title: title ?? siteName,
    description: about,
    url: url + canonical,
    image: `${url}/card.png`,
    'image:width': CARD_SIZE.width,
    'image:height': CARD_SIZE.height,
    'image:alt': siteName,
  };
  return (
    <>
      <title>{title && title !== siteName ? `${title} · ${siteName}` : siteName}</title>
      <meta name="description" content={about} />
      {graph && (
        <>
          <link rel="canonical" href={graph.url} />
          {Object.entries(graph).map(([name, value]) => (
            <meta key={name} property={`og:${name}`} content={String(value)} />
          ))}
          {/* It takes the rest from the tags above. */}
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
    </>
  );
}
