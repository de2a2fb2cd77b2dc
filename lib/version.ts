import product from '../package.json';

/** How a page says which program made it. Only the same version makes the same words. */
export const GENERATOR = `On Record ${product.version}`;
