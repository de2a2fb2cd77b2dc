import { CONSTITUTION } from '@/lib/document/edition';
import { documentAddress } from '../_documents/addresses';
import { route } from '../_kit/route';

export const GET = route((visit) => documentAddress(visit, CONSTITUTION, ''));
