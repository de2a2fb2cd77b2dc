import { recordedResult } from '@/content/example/register';
import { REVIEWERS } from '../../roles/callers';

export async function plant({ site, cast }, planter) {
  for (const [what, seenBy] of [
    ['a replaced result of the register', []],
    ['a result of the register that waits', REVIEWERS],
  ]) {
    const result = JSON.parse(recordedResult());
    Object.assign(result.clauses[1], {
      code: [{ path: planter.marker(`${what}: a file`, seenBy), missing: false }],
      tests: [{ name: planter.marker(`${what}: a test`, seenBy), outcome: 'passed' }],
      note: planter.marker(`${what}: a note`, seenBy),
      label: planter.marker(`${what}: a label`),
    });
    await site.run('register.submit', { result: JSON.stringify(result) }, cast.reporter);
  }
}
