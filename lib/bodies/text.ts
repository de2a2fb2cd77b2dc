/** A stored text as one reader gets it: its words, or why they are absent. */
export type Text =
  | { state: 'shown'; text: string }
  | { state: 'awaiting-review' | 'restricted' | 'under-review' | 'sealed' | 'erased' | 'none' };

const ABSENT: Record<Exclude<Text['state'], 'shown'>, string> = {
  'awaiting-review': 'Awaiting review before publication',
  restricted: 'Restricted',
  'under-review': 'Withdrawn and under review',
  sealed: 'Sealed for now',
  erased: 'Erased',
  none: 'None given',
};

/** The words or, where they are absent, the fallback; without one, why they are absent. */
export function textOr(text: Text, fallback?: string): string {
  return text.state === 'shown' ? text.text : (fallback ?? ABSENT[text.state]);
}
