import { StatusPage } from '@/components/status/status-page';
import { route } from '../_kit/route';

export const GET = route(async (visit) => {
  const [board, frame] = await Promise.all([visit.ask('status.board', {}), visit.frame()]);
  return { title: 'Status', body: <StatusPage frame={frame} board={board} /> };
});
