export const rows = {
  'backup.record': { may: ['host'] },
};
