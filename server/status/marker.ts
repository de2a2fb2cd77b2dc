import { NO_STATUS, type Marker } from '@/lib/status/marker';
import type { Context } from '../runner/context';

export async function marker(context: Context): Promise<Marker> {
  return { ...NO_STATUS, notices: await context.hooks.notices(context) };
}
