import { publish, type Scene, type Stage } from './stage';

const idOf = async ({ site }: Stage, name: 'emergencies.get' | 'petitions.get', number: number) =>
  (await site.ask(name, { number })).id;

const call = (daysAgo: number, who: 'alder' | 'briar' | 'cedar', evidence: string): Scene => ({
  daysAgo,
  play: ({ site, cast }) => site.run('emergencies.call', { evidence }, cast[who]),
});

async function answerAndReport(stage: Stage) {
  const { site, cast } = stage;
  const id = await idOf(stage, 'emergencies.get', 1);
  await site.run('emergencies.answer', { id }, cast.authorized);
  const report = {
    observed:
      'In eleven minutes the task runner asked for 340 sessions, against about five on a usual night. All came from one network address that it had not used before.',
    confirmed: 'The requests carried a valid token. None of them read a restricted record.',
    suspected: 'A test copy of the runner was started with the settings of the real one.',
    interpretations:
      'Cedar read the pattern as a stolen token. Briar thought a retry loop as likely, and called for the lockdown because it is cheap to undo.',
    hypotheses: 'Whether the test copy ran on any earlier night is not known.',
  };
  await site.run('emergencies.report', { id, ...report }, cast.cedar);
  await publish(stage);
}

async function lift(stage: Stage) {
  const id = await idOf(stage, 'emergencies.get', 1);
  const notice = 'The requests came from our own test machine, which is switched off.';
  await stage.site.run('emergencies.lift', { id, notice }, stage.cast.authorized);
}

async function review(stage: Stage) {
  const id = await idOf(stage, 'emergencies.get', 1);
  const findings =
    'There was no attacker, but nobody could have known that at the time. The members did the least that would have contained one. Test machines now get settings of their own.';
  await stage.site.run(
    'emergencies.review',
    { id, findings, authorized: 'yes', supported: 'yes', guardrail: 'no', amend: 'no' },
    stage.cast.architect,
  );
  await publish(stage);
}

const petition = (
  daysAgo: number,
  who: 'briar' | 'member',
  title: string,
  text: string,
): Scene => ({
  daysAgo,
  play: ({ site, cast }) => site.run('petitions.make', { title, text }, cast[who]),
});

async function answerPetition(stage: Stage) {
  const id = await idOf(stage, 'petitions.get', 1);
  const answer =
    'From now on each prompt for a ballot names the clauses that the motion would change. The whole text would be too long for every member to be sent.';
  await stage.site.run(
    'petitions.answer',
    { id, outcome: 'granted-in-part', answer },
    stage.cast.architect,
  );
  await publish(stage);
}

const challenge = ({ site, cast }: Stage) =>
  site.run(
    'challenges.raise',
    {
      feature: 'Automatic retry of failed tasks',
      approval:
        'It lets a task spend a second time without being asked. A change to spending needs a motion, and I can find none.',
      danger: 'A task that always fails is retried without end, and each try costs money.',
    },
    cast.cedar,
  );

export const emergenciesScenes: Scene[] = [
  call(87.93, 'cedar', 'The task runner is asking for sessions sixty times faster than ever.'),
  call(87.927, 'alder', 'I see the same requests, and they come from an address that is new.'),
  call(87.921, 'briar', 'It may be a retry loop, but I cannot rule out a stolen token.'),
  { daysAgo: 87.83, play: answerAndReport },
  { daysAgo: 87.61, play: lift },
  { daysAgo: 85.37, play: review },
  petition(
    73.43,
    'briar',
    'Send members the clause that they are voting on',
    'Twice I have voted on an amendment without the present text before me. I ask that it be sent with every ballot.',
  ),
  { daysAgo: 70.47, play: answerPetition },
  petition(
    3.57,
    'member',
    'Give more than two days for a vote over a holiday',
    'The last vote closed early while I was away. I ask that no round be closed early between a Friday and a Monday.',
  ),
  { daysAgo: 2.63, play: challenge },
];
