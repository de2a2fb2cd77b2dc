import type { Words } from './about';

export const unseen: Words = {
  private: 'Something was recorded for a participant',
  view: 'Something restricted was opened',
};
