import type { Clause } from '@/lib/document/clause';

const LONGEST = 64;

/** A heading without the remarks in brackets that follow it. */
function short(title: string): string {
  const bracket = title.indexOf(' (');
  const words = bracket > 8 ? title.slice(0, bracket) : title;
  const cut = words.lastIndexOf(' ', LONGEST);
  return words.length > LONGEST && cut > 0 ? `${words.slice(0, cut)}…` : words;
}

/** Two levels of sections, and the motions under them. It is folded until the screen is wide. */
export function Contents({ clauses, skip }: { clauses: Clause[]; skip?: number }) {
  const under = new Map<number | null, number[]>();
  for (const [index, { kind, parent }] of clauses.entries()) {
    if (kind === 'item' || index === skip) continue;
    const siblings = under.get(parent) ?? [];
    siblings.push(index);
    under.set(parent, siblings);
  }

  function list(parent: number | null, depth: number) {
    const listed = (under.get(parent) ?? []).filter(
      (index) => depth < 2 || clauses[index]?.kind === 'motion',
    );
    if (listed.length === 0) return null;
    return (
      <ul>
        {listed.map((index) => (
          <li key={index}>
            <a href={`#${clauses[index]?.anchor}`}>
              {short(clauses[index]?.title ?? '') || 'Untitled'}
            </a>
            {list(index, depth + 1)}
          </li>
        ))}
      </ul>
    );
  }

  if ((under.get(null)?.length ?? 0) === 0) return null;
  return (
    <nav className="doc-contents" aria-label="Contents" tabIndex={0}>
      <details>
        <summary>Contents</summary>
        {list(null, 0)}
      </details>
    </nav>
  );
}
