import type { Operation } from '../runner/operation';

export interface Endpoint {
  name: string;
  operation: Operation;
  method: 'get' | 'post';
  /** Under /api/v1, with `:name` for a field of the input. */
  path: string;
  status: 200 | 201;
}

/** Every operation that an account may do: commands by POST, queries by GET. Fixed paths first. */
export function endpointsOf(operations: Record<string, Operation>): Endpoint[] {
  return Object.entries(operations)
    .filter(([, { allow }]) => allow.length > 0)
    .map(([name, operation]) => ({
      name,
      operation,
      method: operation.type === 'command' ? ('post' as const) : ('get' as const),
      path: operation.http?.path ?? `/${name.replaceAll('.', '/')}`,
      status: operation.http?.status ?? 200,
    }))
    .sort((a, b) => Number(a.path.includes(':')) - Number(b.path.includes(':')));
}
