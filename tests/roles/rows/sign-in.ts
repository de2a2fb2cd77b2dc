export const rows = {
  'accounts.reset': { may: ['host'] },
  'accounts.second-factor': { may: ['host'] },
};
