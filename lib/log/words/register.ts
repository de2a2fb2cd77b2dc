import type { Words } from './about';

export const register: Words = {
  'register.drafted': {
    words: 'A result of the register’s check was sent in',
    factsMayBe: 'review',
  },
  'register.published': { words: 'A result of the register’s check was published', reviewed: true },
  'register.rule-set': 'The rule that a new article follows a built one was turned on or off',
};
