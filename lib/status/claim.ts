import { z } from 'zod';
import { DEGREES, TIERS } from './entry';

const degree = z.enum(DEGREES);

export const clauseFields = { agreed: degree, built: degree, enforced: degree };

export const gateFields = {
  tier: z.enum(TIERS),
  met: z.boolean().default(false),
  hard: z.boolean().default(false),
};

export const claimSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('overall') }),
  z.object({ kind: z.literal('clause'), ...clauseFields }),
  z.object({ kind: z.literal('gate'), ...gateFields }),
]);
