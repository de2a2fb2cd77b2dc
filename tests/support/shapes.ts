/** Pages that differ only in a number, an id or a filter count as one. */
export const shapeOf = (path) =>
  path.replace(/\?.*/, '').replace(/\/([\d.]+|(?=[a-z-]*[A-Z\d_])[\w-]{16})(?=\/|$)/g, '/*');
