import GithubSlugger, { slug } from 'github-slugger';
import { isMotionWord } from './designation';
import { elements, headingLevel } from './nodes';
import type { Found } from './outline';
import type { DocElement } from './parsed';
import type { Reading } from './tree';

export interface Name {
  anchor: string;
  label: string;
  /** What the anchors of the clauses inside it start with. */
  stem: string;
}

const decode = (fragment: string) => {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
};

/** Ids that start with `ui-` belong to the page around the document. */
const safe = (id: string) =>
  decode(id)
    .replace(/\s+/g, '-')
    .replace(/^(?=ui-)/, 'doc-');

/** The anchor and citation that a clause's own number and its parent's give it. */
function derive(clause: Found, nameOf: (clause: Found) => Name): Omit<Name, 'stem'> {
  const { designation, parent, title } = clause;
  if (!designation) {
    const words = slug(title).replace(/^-+|(?<!-)-+$/g, '');
    return { anchor: words || 'section', label: title.replace(/[.:]$/, '') };
  }
  const { word, number, printed } = designation;
  const digits = number.replace(/[./]/g, '-');
  const bare = printed.replace(/^(?:§|\p{L}+\.?\s)\s*/u, '');

  // "3.1" repeats the number of the clause that it is in.
  for (let above = parent; above && number.includes('.'); above = above.parent) {
    if (above.designation?.number !== number.split('.')[0] || !above.designation?.word) continue;
    const rest = digits.slice(digits.indexOf('-'));
    if (above.designation.word === 'article' || above.designation.word === 'rule') {
      return { anchor: nameOf(above).stem + rest, label: `${nameOf(above).label} §${bare}` };
    }
  }

  const alone = {
    anchor: `${word ?? 'section'}-${digits}`,
    label: word ? printed : `Section ${printed}`,
  };
  if (!parent || number.includes('.') || isMotionWord(word)) return alone;
  const { stem, label } = nameOf(parent);
  const above = parent.designation;

  if (word === 'part') {
    return above ? { anchor: `${stem}-part-${digits}`, label: `${label} ${printed}` } : alone;
  }
  if (word && word !== 'section' && word !== 'clause') return alone;
  // Sections run on through Parts and Chapters, but start again in each Article.
  const runsOn =
    !above || (/^(?:part|chapter|title)$/.test(above.word ?? '') && !inArticle(parent));
  if (runsOn && (word || headingLevel(clause.line))) return alone;

  const nested = parent.kind === 'item' || /^(?:section|clause)$/.test(above?.word ?? '');
  const cited = bare.startsWith('(')
    ? bare
    : nested || (above && !above.word)
      ? `(${bare})`
      : ` §${bare}`;
  return { anchor: `${stem}-${digits}`, label: label + cited };
}

const inArticle = (clause?: Found): boolean =>
  !!clause && (clause.designation?.word === 'article' || inArticle(clause.parent));

/** Gives every clause its anchor, makes every other id unique, and keeps the file's links working. */
export function nameClauses(root: DocElement, clauses: Found[], reading: Reading) {
  const taken = new Set<string>();
  const repeats = new Map<string, number>();
  const take = (id: string) => !taken.has(id) && !!taken.add(id);
  const claim = (wanted: string) => {
    let id = wanted;
    while (!take(id)) {
      repeats.set(wanted, (repeats.get(wanted) ?? 1) + 1);
      // Not "-2", which would name a clause inside the first.
      id = `${wanted}_${repeats.get(wanted)}`;
    }
    return id;
  };
  const lineOf = (node: DocElement) => reading.source.lineAt(reading.places.get(node)?.start ?? 0);

  // What the file names itself comes first, then headings, then the clauses under them.
  const explicit = new Map<Found, string>();
  for (const clause of clauses) {
    const id = clause.explicitId ?? clause.line.p?.id ?? clause.node.p?.id;
    delete clause.line.p?.id;
    delete clause.node.p?.id;
    if (id === undefined) continue;
    if (take(safe(String(id)))) explicit.set(clause, safe(String(id)));
    else reading.warn(lineOf(clause.line), `the id "${id}" is used twice; it leads to the first.`);
  }

  const names = new Map<Found, Name>();
  const aliases = new Map<string, string>();
  function nameOf(clause: Found): Name {
    const known = names.get(clause);
    if (known) return known;
    const derived = derive(clause, nameOf);
    const own = explicit.get(clause);
    const wanted = safe(derived.anchor);
    const stem = own && (!clause.designation || own === wanted) ? own : claim(wanted);
    if (own && own !== stem) aliases.set(stem, own);
    const name = { anchor: own ?? stem, label: derived.label, stem };
    names.set(clause, name);
    return name;
  }
  const headings = clauses.filter(({ line }) => headingLevel(line));
  headings.filter(({ designation }) => designation).forEach(nameOf);

  // A repeated heading keeps the slug that GitHub gives it, since links to that already exist.
  const slugger = new GithubSlugger();
  for (const clause of headings) {
    const github = safe(slugger.slug(clause.title));
    if (!/[\p{L}\p{N}]/u.test(github) || !take(github)) continue;
    if (clause.designation || explicit.has(clause)) aliases.set(github, nameOf(clause).anchor);
    else names.set(clause, { anchor: github, label: clause.title, stem: github });
  }
  clauses.forEach(nameOf);

  const all = [...elements(root.c)];
  for (const { p } of all) {
    if (p?.id === undefined) continue;
    p.id = safe(String(p.id));
    if (!take(p.id)) delete p.id;
  }
  for (const link of all) {
    const href = String(link.p?.href ?? '');
    if (!link.p || !/^#./.test(href)) continue;
    const written = safe(href.slice(1).replace(/^user-content-/, ''));
    const id = [written, written.toLowerCase()].find((candidate) => taken.has(candidate));
    if (id) link.p.href = `#${aliases.get(id) ?? id}`;
    else reading.warn(lineOf(link), `the link to ${href} leads to nothing in this document.`);
  }
  return { nameOf, aliases: [...aliases] };
}
