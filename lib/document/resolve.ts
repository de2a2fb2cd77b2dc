import type { Citation, Step } from './citations';
import { isLettered, type Word } from './designation';
import { headingLevel } from './nodes';
import type { Found } from './outline';

/** The clauses that a citation could mean, and where its words end. One clause makes a link. */
export interface Resolution {
  candidates: Found[];
  end: number;
}

/** Words that are a citation even in a document which has no such clause. */
const ALWAYS = new Set<Word>(['article', 'section', 'motion', 'decision']);
const isSubdivision = (word?: Word) => !word || word === 'section' || word === 'clause';

function remember<K, V>(map: Map<K, V[]>, key: K, value: V) {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export function resolver(clauses: Found[]) {
  const byName = new Map<string, Found[]>();
  const words = new Set<Word>(ALWAYS);
  const ruleLists = clauses.filter(
    (clause) => !clause.designation && /^rules\b/i.test(clause.title),
  );
  if (ruleLists.length > 0) words.add('rule');

  for (const clause of clauses) {
    if (!clause.designation) continue;
    const { word, number } = clause.designation;
    const kind = isSubdivision(word) ? 'section' : word;
    if (word) words.add(word);
    remember(byName, `${clause.parent?.index} ${kind} ${number}`, clause);
    if (clause.parent?.kind === 'part' && kind === 'section') {
      remember(byName, `${clause.parent.parent?.index} ${kind} ${number}`, clause);
    }
    const local = (kind === 'section' || isLettered(word)) && home(clause.parent);
    const citable = word ?? (headingLevel(clause.line) ? 'section' : undefined);
    if (number.includes('.') || (citable && !local)) {
      remember(byName, `${citable ?? 'section'} ${number}`, clause);
    }
  }

  function inside(parent: Found, { word, number }: Pick<Step, 'word' | 'number'>): Found[] {
    return byName.get(`${parent.index} ${isSubdivision(word) ? 'section' : word} ${number}`) ?? [];
  }

  /** "Section 3.2" is the heading of that number, or else the second clause of Section 3. */
  function named(word: Word, number: string): Found[] {
    const exact = byName.get(`${word} ${number}`);
    const dot = number.lastIndexOf('.');
    if (exact || dot < 0) return exact ?? [];
    const dotted = word === 'article' && byName.get(`section ${number}`);
    if (dotted) return dotted.filter((clause) => home(clause.parent)?.designation?.word === word);
    const last = { number: number.slice(dot + 1) };
    return named(word, number.slice(0, dot)).flatMap((parent) => inside(parent, last));
  }

  function start({ word, number, series }: Citation, from?: Found): Found[] {
    if (word === 'rule' && !byName.has(`rule ${number}`)) {
      const lists = ruleLists.filter(({ title }) =>
        title.toLowerCase().includes(series?.toLowerCase() ?? ''),
      );
      return lists.flatMap((list) => inside(list, { number }));
    }
    // "Section 3" inside an Article is that Article's; "paragraph 2" inside a Section is that one's.
    for (let scope = from; scope; scope = scope.parent) {
      const own = scope.designation?.word;
      const holds =
        word === 'clause'
          ? own === 'article' ||
            own === 'section' ||
            (!own && scope.designation && headingLevel(scope.line))
          : (word === 'section' || word === 'part') &&
            (own === 'article' || (own === 'part' && word === 'section' && home(scope.parent)));
      if (!holds) continue;
      const near = inside(scope, { word, number });
      const far = word === 'section' ? named(word, number) : [];
      if (near.length > 0) return [...new Set([...near, ...far])];
    }
    return named(word, number);
  }

  /** Gives nothing for words that are no citation in this document, such as "title 2". */
  return function resolve(citation: Citation, from?: Found): Resolution | undefined {
    let candidates = start(citation, from);
    if (candidates.length === 0 && !words.has(citation.word)) return undefined;
    let end = citation.headEnd;
    for (const step of citation.steps) {
      const inner = candidates.flatMap((parent) => inside(parent, step));
      if (inner.length !== 1 && step.optional && candidates.length > 0) break;
      [candidates, end] = [inner, step.end];
    }
    return { candidates, end };
  };
}

/** The nearest clause in which numbering starts again: an Article, a Section or a motion. */
function home(clause?: Found): Found | undefined {
  const word = clause?.designation?.word;
  if (!clause || (clause.designation && !/^(?:part|chapter|title)$/.test(word ?? '')))
    return clause;
  return home(clause.parent);
}
