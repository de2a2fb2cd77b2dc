import type { Option } from '../forms/fields';

/** A table of names as the options of a field, each with its hint if it has one. */
export function optionsOf<Value extends string>(
  labels: Record<Value, string>,
  hints: Partial<Record<Value, string>> = {},
): Option[] {
  return (Object.keys(labels) as Value[]).map((value) => ({
    value,
    label: labels[value],
    hint: hints[value],
  }));
}
