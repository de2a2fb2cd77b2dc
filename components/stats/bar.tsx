/** A share, drawn. It only repeats the figure that stands beside it. */
export function Bar({ part, whole }: { part: number; whole: number }) {
  return (
    <svg width="160" height="10" viewBox="0 0 100 10" preserveAspectRatio="none" aria-hidden>
      <rect width="100" height="10" fill="var(--rule)" />
      <rect width={whole > 0 ? (100 * part) / whole : 0} height="10" fill="var(--accent)" />
    </svg>
  );
}
