/** "1 erratum", "2,000 errata" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);
