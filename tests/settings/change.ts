export async function change({ site, cast }, changes) {
  const { revision: expects, ...settings } = await site.ask('settings.get', {});
  return site.run('settings.change', { ...settings, expects, ...changes }, cast.architect);
}
