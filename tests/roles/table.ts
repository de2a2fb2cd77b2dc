/**
 * One row for every command and query, filed by subject under rows/:
 * `may` lists who passes; `relay`, who may do it for a model; and for a query, `inputs(stage)`
 * gives inputs that reach all that the site holds, which the leak test asks as every caller.
 */
export const table = Object.assign(
  {},
  ...Object.values(import.meta.glob('./rows/*.ts', { eager: true, import: 'rows' })),
);
