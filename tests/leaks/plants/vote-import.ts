import { randomInt } from 'node:crypto';
import { REVIEWERS } from '../../roles/callers';

async function plantImports({ site, cast }, planter) {
  const waiting = (field) => planter.marker(`${field}, waiting for review`, REVIEWERS);
  const option = waiting('an imported option');
  const names = `${waiting('an imported title')},${waiting('an imported item')}`;
  const source = [
    'Motion,Item,Member,Vote,Notes',
    `${names},${waiting('an imported member')},"approve, with ${waiting('an imported cell')}",${waiting('an imported note')}`,
    `${names},Alder,${option},`,
    `${names},Architect,"ratified, ${waiting("the architect's imported words")}",`,
  ].join('\n');
  await site.run('import.file', { source, map: [`word:${option}=option`] }, cast.architect);

  const fields = ['title', 'text', 'reason', 'verified', 'notVerified'];
  const texts = Object.fromEntries(
    fields.map((field) => [field, waiting(`a past motion's ${field}`)]),
  );
  await site.run('import.past-motion', { ...texts, items: [{ tally: '2-1' }] }, cast.architect);
}

async function plantScores({ site, cast }, planter) {
  const [latest] = (await site.ask('health.rounds', {})).items;
  if (latest?.closedAt === null)
    await site.run('health.close', { round: latest.number }, cast.architect);
  const { round } = await site.run('health.open', {}, cast.architect);
  // A score is a number, so its marker is digits that stand nowhere else.
  const word = `0.${randomInt(1e6, 1e7)}7`;
  planter.markers.push({ field: 'a sealed health score', word, seenBy: [] });
  await site.run('health.score', { round, scores: { T: word, V: 1, P: 1, S: 1 } }, cast.member);
}

export async function plant(stage, planter) {
  await plantImports(stage, planter);
  await plantScores(stage, planter);
}
