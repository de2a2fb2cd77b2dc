'use client';

import { PageHeading } from '@/components/ui/page-heading';
import { FAULT } from '@/lib/refusal';

export default function Fault() {
  return <PageHeading title={FAULT.reason}>{FAULT.next}</PageHeading>;
}
