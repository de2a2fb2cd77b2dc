/** A hash, key or commitment. It is shown whole, since a reader may be comparing it. */
export function Hash({ value }: { value: string }) {
  return <code className="hash">{value}</code>;
}
