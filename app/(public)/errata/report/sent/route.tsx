import { ReportSent } from '@/components/errata/report-form';
import { route } from '../../../_kit/route';

export const GET = route(() => Promise.resolve({ title: 'Report sent', body: <ReportSent /> }));
