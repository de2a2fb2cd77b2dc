import type { Stage } from './stage';

/** The id of the clause that is cited as `label`: "Article 4", "Article 4 §2". */
export async function clauseId({ site }: Stage, label: string): Promise<string> {
  const choices = await site.ask('documents.choices', {});
  const choice = choices.find((one) => one.label.split(/[.:]/)[0] === label);
  if (!choice) throw new Error(`The example has no ${label}.`);
  return choice.value;
}
