// Finds a test in the reports by the name that a person would give it, whichever runner wrote them.
import { groupsBy } from '../grouped';
import type { TestCase } from './junit';
import type { Outcome } from './register';

const SEPARATOR = / [>›] |::|(?<=\w)#(?=\w)/g;
const SOURCE_FILE =
  /^[^"<>|*]*\.(?:[cm]?[jt]sx?|py|go|java|kt|scala|groovy|rb|rs|cs|php|swift|cc|cpp|exs?|dart)$/;

const tidy = (name: string) => name.normalize().replace(/\s+/g, ' ').trim();
const dotted = (name: string) => `.${name.replace(/::|[\\/$]/g, '.')}.`;
/** A runner may start in a folder above or below the project's. */
const isSamePath = (a: string, b: string) => a.endsWith(b) || b.endsWith(a);

/** A cited test may open with its file: `tests/door.test.ts > locks`, `tests/test_door.py::test_locks`. */
export function citedTest(cited: string): { file: string | null; name: string } {
  const [first] = cited.matchAll(SEPARATOR);
  const file = cited.slice(0, first?.index ?? 0);
  if (!first || !SOURCE_FILE.test(file)) return { file: null, name: cited };
  return { file, name: cited.slice(first.index + first[0].length) };
}

/** Every name that a case goes by: its own, and that with more and more of what it is in. */
function namesOf({ name, classname, suites }: TestCase): string[] {
  const own = tidy(name);
  // jest-junit joins a test to its groups with spaces, and names the suite after the outermost.
  const group = `${tidy(suites.at(-1) ?? '')} `;
  const isJest = tidy(classname) === own;
  const steps = (isJest && own.startsWith(group) ? own.slice(group.length) : own).split(/ [>›] /);
  const last = steps.pop() ?? '';
  // The cases of one parametrised test: `test_size[2]`, `locks(int)[1]`.
  const bare = /^[\p{L}\p{N}_$]+(?=[([].*[)\]]$)/u.exec(last)?.[0];
  const within = isJest ? [suites] : [suites, [classname], classname.split(/[./$]/)];
  return within.flatMap((outer) =>
    [last, ...(bare ? [bare] : [])].flatMap((end) => {
      const path = [...outer, ...steps, end].map(tidy);
      return path.map((_, from) => path.slice(from).join(' '));
    }),
  );
}

/** Whether a case can be one of this file's, by whatever its runner says of where it is. */
function isIn(path: string, { file, classname, suites }: TestCase): boolean {
  const cited = path.replaceAll('\\', '/').replace(/^\.\//, '');
  const told = [file, classname, suites[0] ?? ''].find(
    (one) => SOURCE_FILE.test(one) && /[\\/]|[._](?:test|spec)\.|^test_/.test(one),
  );
  if (told) return isSamePath(dotted(told), dotted(cited));
  const [, folder, stem = '', extension = ''] = /(?:([^/]+)\/)?([^/]+)\.(\w+)$/.exec(cited) ?? [];
  if (extension === 'go') return !folder || dotted(classname).endsWith(dotted(folder));
  // jest-junit and node:test on Node 20 name no file, and Rust names modules.
  if (/^(?:[cm]?[jt]sx?|rs)$/.test(extension)) return true;
  const at = dotted(classname).indexOf(dotted(stem));
  const module = dotted(classname).slice(0, at) + dotted(stem);
  return at >= 0 && isSamePath(module, dotted(cited.slice(0, -extension.length - 1)));
}

/** `*` stands for anything. Not by a pattern, which many stars would make slow. */
function fits(pieces: string[], name: string): boolean {
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  let at = first.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = name.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return name.startsWith(first) && name.endsWith(last) && at <= name.length - last.length;
}

/** Gives what became of a cited test. It has passed only if every case that it names has. */
export function testFinder(cases: TestCase[]): (cited: string) => Outcome {
  const pairs = cases.flatMap((one) => [...new Set(namesOf(one))].map((name) => ({ name, one })));
  const byName = groupsBy(pairs, ({ name }) => name);
  function named(name: string) {
    const pieces = name.split('*');
    const exact = byName.get(name);
    return exact ?? (pieces.length > 1 ? pairs.filter((pair) => fits(pieces, pair.name)) : []);
  }
  return (cited) => {
    const { file, name } = citedTest(cited);
    const spellings = [
      name,
      name.replace(/ [>›] /g, ' '),
      name.replace(SEPARATOR, ' '),
      // `com.example.DoorTest.locks`
      name.replace(/^(\S+)\.(?=[^.\s]+$)/, '$1 '),
    ];
    const found = [...new Set(spellings.map(tidy))]
      .flatMap(named)
      .filter(({ one }) => file === null || isIn(file, one));
    const outcomes = new Set(found.map(({ one }) => one.outcome));
    const worstFirst = ['failed', 'skipped', 'passed'] as const;
    return worstFirst.find((outcome) => outcomes.has(outcome)) ?? 'absent';
  };
}
