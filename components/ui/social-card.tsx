import { accents, DEFAULT_ACCENT } from '@/lib/appearance/accent';
import type { Frame } from '@/lib/frame';

/**
 * What the one font that comes with next/og can draw. For any other sign it would fetch a font
 * from the network, so such words are left to the tags beside the picture.
 */
const DRAWABLE =
  /^[ -~\xa0-\xac\xae-\u0113\u0116-\u012b\u012e-\u0137\u0139-\u013e\u0141-\u0148\u014a-\u014d\u0150-\u017e\u01a0\u01a1\u01af\u01b0\u0218-\u021b\u0400-\u045f\u0490\u0491\u1ea0-\u1ef9–—‘’“”…]+$/;

const drawable = (words: string) => (DRAWABLE.test(words.normalize()) ? words.normalize() : null);

/** The picture beside a shared link. It becomes a PNG, so its styles never reach a page. */
export function SocialCard(props: Pick<Frame, 'siteName' | 'url' | 'accent' | 'example'>) {
  const accent = accents(props.accent ?? DEFAULT_ACCENT).light;
  const name = drawable(props.siteName);
  const heading = name ?? 'The public record';
  const above = [name && 'The public record', props.example && 'Fictional example'];
  return (
    <div
      style={{
        ...{ display: 'flex', flexDirection: 'column', justifyContent: 'space-between' },
        ...{ width: '100%', height: '100%', padding: '70px 90px' },
        ...{ background: '#fbf9f4', color: '#1f1c18', borderTop: `28px solid ${accent}` },
      }}
    >
      <div style={{ fontSize: 36, color: accent }}>{above.filter(Boolean).join(' · ')}</div>
      <div style={{ fontSize: heading.length > 40 ? 56 : 96, wordBreak: 'break-word' }}>
        {heading}
      </div>
      <div
        style={{ fontSize: 32, color: '#5f594f', borderTop: '2px solid #d8d1c2', paddingTop: 24 }}
      >
        {drawable(props.url.replace(/^https?:\/\//, '')) ?? ''}
      </div>
    </div>
  );
}
