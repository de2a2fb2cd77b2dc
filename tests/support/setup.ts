import { afterAll } from 'vitest';
import { cleanUps } from './at-end';

afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
