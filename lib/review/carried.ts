import { counted } from '../words';

/** What one item of each subject is called in public, and several if an "s" will not do. */
export const CARRIED: Record<string, [one: string, many?: string]> = {
  'authority-note': ['note on an office or a grant', 'notes on offices or grants'],
  citation: ['citation of outside work', 'citations of outside work'],
  claim: ['claim’s words', 'claims’ words'],
  edition: ['edition'],
  'emergency-review': ['review of an emergency', 'reviews of emergencies'],
  erratum: ['erratum', 'errata'],
  'feature-challenge': ['feature challenge'],
  impact: ['impact entry', 'impact entries'],
  import: ['import of past votes', 'imports of past votes'],
  'incident-report': ['incident report'],
  'lockdown-call': ['call for a lockdown', 'calls for a lockdown'],
  motion: ['motion’s words', 'motions’ words'],
  office: ['description of an office', 'descriptions of offices'],
  petition: ['petition'],
  register: ['result of the register’s check', 'results of the register’s check'],
  release: ['release of a restricted record', 'releases of restricted records'],
  removal: ['removal of published words', 'removals of published words'],
  stage: ['stage of handover', 'stages of handover'],
  status: ['status entry', 'status entries'],
  'status-challenge': ['challenge to a status', 'challenges to a status'],
  withdrawal: ['outcome of a withdrawal', 'outcomes of withdrawals'],
};

export function carriedWords({ subject, count }: { subject: string; count: number }): string {
  const [one, many] = CARRIED[subject] ?? ['other item'];
  return counted(count, one, many);
}
