import type { Words } from './about';

export const reviews: Words = {
  'candidate.offered': 'A draft was put forward for review',
  'candidate.dropped': 'A draft was discarded',
  'review.submitted': 'The clerk submitted a review',
  'review.passed': 'The verifier checked and passed a review',
  'review.sent-back': 'The verifier sent a review back',
  'review.disputed': 'The clerk disputed a finding',
  'review.ruled': 'The architect ruled on a finding',
  'review.declined': 'The architect declined to approve a review',
  'review.approved': 'The architect approved a review',
  'bodies.moved': 'Who may read some texts was changed',
};
