// Bodies are read here only to be hashed. Nothing of them reaches a finding.
import { commit } from '@/lib/log/entry';
import { utf8, type Body } from '../bodies/stored';
import type { Recipe } from '../bodies/way';
import { parsing } from '../documents/editions';
import { FACTS_NAME } from '../log/compose';
import type { Direct } from '../store/sqlite';
import { shown, type Findings } from './findings';

export type Stored = Pick<Body, 'commitment' | 'entry' | 'kind' | 'name' | 'salt' | 'bytes'>;

export const isIntact = ({ commitment, salt, bytes }: Stored) =>
  salt instanceof Uint8Array && bytes instanceof Uint8Array && commit(salt, bytes) === commitment;

export const bodyName = ({ name, entry, kind }: Pick<Stored, 'name' | 'entry' | 'kind'>) =>
  `${name === FACTS_NAME ? 'The facts' : `The text ${shown(name)}`} of entry ${shown(entry)} (${shown(kind)})`;

/** Compares the texts in `live` with what the replay in `main` says of them. */
export function checkTexts(both: Direct, findings: Findings): { texts: number; erased: number } {
  const counts = { texts: 0, erased: 0 };
  const texts = both.prepare<[], Stored & { erased: number }>(
    `SELECT r."commitment", r."entry", r."kind", r."name", r."bytes" IS NULL AS "erased", l."salt", l."bytes"
     FROM main."Body" r LEFT JOIN live."Body" l USING ("commitment") WHERE r."name" != '${FACTS_NAME}'`,
  );
  for (const text of texts.iterate()) {
    counts[text.erased ? 'erased' : 'texts']++;
    if (text.erased) {
      if (text.bytes || text.salt)
        findings.add('rebuild', `${bodyName(text)} was erased, but is still stored.`);
    } else if (!text.bytes)
      findings.add('hand', `${bodyName(text)} is missing, and no entry erased it.`);
    else if (!isIntact(text))
      findings.add('hand', `${bodyName(text)} was edited: it does not match its commitment.`);
  }
  return counts;
}

/** Every recipe whose results are stored with `act.keep`. No page reads a result under another name. */
const KEPT: Recipe<unknown>[] = [parsing('md'), parsing('mdx')];

export interface RenderingKey {
  body: string;
  recipe: string;
}

/** Pages are drawn from these and not from the texts, so each is worked out again. */
export async function checkRenderings(both: Direct, findings: Findings): Promise<RenderingKey[]> {
  const keys = both
    .prepare<[], RenderingKey>('SELECT "body", "recipe" FROM live."Rendering"')
    .all();
  const read = both.prepare<[RenderingKey], Stored & { json: Buffer }>(
    `SELECT b.*, r."json" FROM live."Rendering" r JOIN live."Body" b ON b."commitment" = r."body"
     WHERE r."body" = :body AND r."recipe" = :recipe AND b."bytes" IS NOT NULL`,
  );
  const wrong: RenderingKey[] = [];
  for (const key of keys) {
    const [kept, recipe] = [read.get(key), KEPT.find(({ name }) => name === key.recipe)];
    if (!kept?.bytes) {
      findings.add(
        'rebuild',
        `A page is kept for the body ${shown(key.body)}, which is not stored.`,
      );
    } else {
      if (!recipe || !isIntact(kept)) continue;
      if (JSON.stringify(await recipe.make(utf8(kept.bytes))) === String(kept.json)) continue;
      findings.add('rebuild', `${bodyName(kept)} is not what the page kept for it shows.`);
    }
    wrong.push(key);
  }
  return wrong;
}
