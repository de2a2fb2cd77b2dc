import { findPersonalData, findSecrets, findSums, type Finding } from '@/lib/secrets/find';
import { mergeSpans } from '@/lib/spans';
import type { Category } from './marks';

export interface Suggestion extends Finding {
  category: Category;
}

/** What a clerk may want to redact, in the order of the text. It decides nothing. */
export async function suggestRedactions(source: string): Promise<Suggestion[]> {
  const under = (category: Category, findings: Finding[]) =>
    findings.map((finding) => ({ ...finding, category }));
  return mergeSpans([
    ...under('security', await findSecrets(source)),
    ...under('personal', findPersonalData(source)),
    ...under('financial', findSums(source)),
  ]);
}
