import { AUTHORIZED } from '../../roles/callers';

export async function plant({ site, cast }, planter) {
  const own = (field) => planter.marker(`a session’s ${field}`, ['participant']);
  const record = {
    id: own('id'),
    participant: { account: cast.participant.account },
    title: own('title'),
    task: own('task'),
    members: [{ id: own('member'), name: own('member’s name'), model: own('model') }],
    solutions: [{ label: own('label'), files: [{ path: own('path'), content: own('code') }] }],
    flags: [{ kind: 'suspicious', claim: own('claim'), evidence: own('evidence') }],
    safetyEvents: [{ kind: 'other', reason: own('safety event') }],
    audit: [{ at: 0, event: own('audit event'), details: { [own('key')]: own('detail') } }],
  };
  const [[{ id: member }], [{ label }]] = [record.members, record.solutions];
  const ballot = { member, approves: [label], reason: own('reason'), dissent: own('dissent') };
  const test = { solution: label, suite: own('suite'), passed: 1, total: 1, output: own('output') };
  const { id } = await site.run(
    'sessions.submit',
    { ...record, tests: [test], rounds: [{ ballots: [ballot] }] },
    cast.reporter,
  );
  const decision = { id, solution: label, reason: own('decision') };
  await site.run('sessions.decide', decision, cast.participant);
  const purpose = planter.marker('the purpose of opening a session', AUTHORIZED);
  await site.run('sessions.open', { id, purpose }, cast.authorized);

  const plain = (id, participant, title) =>
    site.run('sessions.submit', { id, participant, title, members: [{ id: 'm' }] }, cast.reporter);
  await plain('new', { ref: planter.marker('a reporter’s reference for a person') }, 'A task');
  const erased = await plain(
    'erased',
    { account: cast.neighbour.account },
    planter.marker('an erased session'),
  );
  await site.run('sessions.erase', { id: erased.id }, cast.neighbour);
}
