// A site's accent colour, made readable on every ground that it is drawn on.

type Channels = number[];

/** --paper, --surface and --highlight of styles/palette.css. */
const GROUNDS = {
  light: ['#fbf9f4', '#f2eee4', '#f9edbe'],
  dark: ['#161513', '#22201d', '#3a3218'],
};
export const DEFAULT_ACCENT = '#1d4a7a';

/** WCAG 2, level AA, for text. */
const LEAST_CONTRAST = 4.5;

const channelsOf = (hex: string): Channels =>
  [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
const hexOf = (channels: Channels) =>
  `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;

function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(hex)
    .map((value) => value / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const [a, b] = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(a / b, b / a);
}

/** The colour itself if it will do, or else the nearest shade or tint of it that does. */
function readable(hex: string, grounds: string[], towards: number): string {
  for (let step = 0; ; step++) {
    const mixed = hexOf(channelsOf(hex).map((value) => value + ((towards - value) * step) / 100));
    if (grounds.every((ground) => contrast(mixed, ground) >= LEAST_CONTRAST)) return mixed;
  }
}

export const accents = (hex: string) => ({
  light: readable(hex, GROUNDS.light, 0),
  dark: readable(hex, GROUNDS.dark, 255),
});

/** A stylesheet of its own, since the content policy allows no inline style. */
export function themeCss(hex: string | null): string {
  if (hex === null) return '';
  const { light, dark } = accents(hex);
  return `:root{--accent:${light}}@media screen and (prefers-color-scheme:dark){:root{--accent:${dark}}}\n`;
}

/** The address changes with the colour, so a browser need never ask twice. */
export const themePath = (hex: string) => `/theme.css?v=${hex.slice(1)}`;
