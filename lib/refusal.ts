/** What is wrong with one field of an input. `path` is dotted: `items.0.title`. */
export interface FieldProblem {
  path: string;
  message: string;
}

export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 410 | 412 | 413 | 415 | 422 | 429 | 503;

/** The one shape in which the console, the API and the command line all say no. */
export interface Refusal {
  /** The id of the rule that refused, such as `review.three-accounts`. */
  rule: string;
  reason: string;
  /** What the caller can do about it. */
  next: string;
  status: RefusalStatus;
  fields: FieldProblem[];
  /** What is kept from the caller, when it is for another role. */
  withheld?: string;
}

export function refuse(
  rule: string,
  reason: string,
  next: string,
  { status = 409, fields = [] }: Partial<Pick<Refusal, 'status' | 'fields'>> = {},
): Error & { refusal: Refusal } {
  return Object.assign(new Error(reason), { refusal: { rule, reason, next, status, fields } });
}

/** Goes by shape, because Next.js and the front server each hold their own copy of this module. */
export function refusalOf(error: unknown): Refusal | null {
  return error instanceof Error && 'refusal' in error ? (error.refusal as Refusal) : null;
}

/** Also the answer for what the caller may not know of, so that the two cannot be told apart. */
export function notFound(what: string) {
  return refuse('not-found', `There is no such ${what}.`, 'Check the address or the number.', {
    status: 404,
  });
}

/** Refuses an input because of one field. */
export function badField(rule: string, path: string, message: string) {
  return refuse(rule, message, 'Correct it and send it again.', {
    status: 422,
    fields: [{ path, message }],
  });
}

export function tooLarge(limit: number) {
  const megabytes = Math.floor(limit / 1024 / 1024);
  return refuse(
    'limit.size',
    `This is larger than the limit of ${megabytes} MB.`,
    'Send less at a time.',
    { status: 413 },
  );
}

/** What the caller is told of a fault. Its own message stays inside, since it may quote a body. */
export const FAULT: Refusal = {
  rule: 'fault',
  reason: 'The site could not complete this.',
  next: 'See whether it took effect before you try again. If it keeps failing, tell whoever runs the site.',
  status: 503,
  fields: [],
};
