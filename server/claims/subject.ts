import { openTrial } from '@/lib/claims/course';
import { turnsIn } from '@/lib/claims/turns';
import type { Context } from '../runner/context';
import type { Subject, Task } from '../runner/subject';
import { families, familiesOf, nameFamily } from './families';
import { file, preregister, reveal, reword } from './filing';
import { familyNamed, stepKinds } from './kinds';
import * as moves from './moves';
import { cite, grade, strike } from './operator';
import { board, desk, get, list, struck } from './queries';
import { consolePath, findClaims } from './record';
import { citations, claimTexts } from './reviewables';
import { close, open, recuse } from './sitting';

async function tasks(context: Context): Promise<Task[]> {
  const claims = await findClaims(context, { where: { inTrial: true } });
  if (claims.length === 0) return [];
  const [familyOf, models] = await Promise.all([
    familiesOf(context),
    context.db.account.findMany({ where: { nature: 'model' }, select: { id: true } }),
  ]);
  return claims.flatMap((claim) => {
    const { number } = claim;
    const trial = openTrial(claim);
    const due = turnsIn(claim, familyOf).filter(({ due }) => due);
    const accounts = [...new Set(due.map(({ member }) => member))];
    const key = `claim ${number} ${trial?.since} ${trial?.stage}`;
    const path = consolePath(number);
    const own = { key, path, accounts, label: `Take your turn in the trial of claim ${number}` };
    if (!models.some(({ id }) => accounts.includes(id))) return [own];
    const label = `Relay the models’ turns in the trial of claim ${number}`;
    return [own, { key: `${key} relay`, path, label, roles: ['architect'] }];
  });
}

export const claimsSubject = {
  kinds: [...Object.values(stepKinds), familyNamed],
  operations: {
    'claims.file': file,
    'claims.reword': reword,
    'claims.preregister': preregister,
    'claims.reveal': reveal,
    'claims.recuse': recuse,
    'claims.open': open,
    'claims.judge': moves.judge,
    'claims.object': moves.object,
    'claims.answer': moves.answer,
    'claims.rule': moves.rule,
    'claims.analyse': moves.analyse,
    'claims.certify': moves.certify,
    'claims.propose': moves.propose,
    'claims.countersign': moves.countersign,
    'claims.vote': moves.vote,
    'claims.close': close,
    'claims.grade': grade,
    'claims.cite': cite,
    'claims.strike': strike,
    'claims.name-family': nameFamily,
    'claims.families': families,
    'claims.list': list,
    'claims.get': get,
    'claims.struck': struck,
    'claims.board': board,
    'claims.desk': desk,
  },
  reviewables: [claimTexts, citations],
  tasks,
  navigation: async ({ db }) =>
    (await db.claim.findFirst()) ? [{ href: '/claims', label: 'Claims' }] : [],
} satisfies Subject;
