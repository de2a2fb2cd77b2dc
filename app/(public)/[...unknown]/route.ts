import { notFound } from '@/lib/refusal';
import { route } from '../_kit/route';

export const GET = route(() => Promise.reject(notFound('page')));
