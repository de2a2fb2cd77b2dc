// Holding a motion by real commands, in few words.
import { optionPosition, type PlainPosition, type Position } from '@/lib/votes/position';
import type { CommandName, InputOf } from '@/server/subjects';
import { registerKey } from './signed';
import type { Stage } from './stage';

export const VOTERS = ['member', 'alder', 'briar', 'cedar'] as const;
export type Voter = (typeof VOTERS)[number];

/** A position, or the places of the options picked. */
type Choice = PlainPosition | number[];

type Extra = Partial<InputOf<'motions.cast'>>;

export async function openMotion(
  stage: Stage,
  proposer: Voter | 'architect',
  input: InputOf<'motions.open'>,
) {
  const { id } = await stage.site.run('motions.open', input, stage.cast[proposer]);
  return holding(stage, id);
}

export async function findMotion(stage: Stage, name: string) {
  const { underWay, items } = await stage.site.ask('motions.list', {}, stage.cast.architect);
  return holding(stage, [...underWay, ...items].find((motion) => motion.name === name)?.id ?? '');
}

export function holding({ site, cast }: Stage, id: string) {
  const state = () => site.ask('motions.get', { id }, cast.architect);
  const relayed = (voter: Voter) => ({ relayFor: cast[voter].account });

  async function ballot(choices: Choice[], more: Extra) {
    const round = (await state()).motion.rounds.at(-1);
    const entries = (round?.items ?? []).map(({ id, options }, at): [string, Position[]] => {
      const choice = choices[at] ?? [];
      return [
        id,
        Array.isArray(choice)
          ? choice.map((place) => optionPosition(options[place]?.id ?? ''))
          : [choice],
      ];
    });
    return { id, round: round?.id ?? '', choices: Object.fromEntries(entries), ...more };
  }

  async function memberId(voter: Voter) {
    return (
      (await state()).motion.roster.find(({ account }) => account === cast[voter].account)?.id ?? ''
    );
  }

  return {
    id,
    state,
    memberId,
    argue: (steward: Voter, argument: string) =>
      site.run('motions.argue', { id, argument }, cast[steward]),
    relayArgument: (steward: Voter, argument: string) =>
      site.run('motions.argue', { id, argument, ...relayed(steward) }, cast.architect),
    cast: async (voter: Voter, choices: Choice[], text?: string, more: Extra = {}) =>
      site.run('motions.cast', await ballot(choices, { text, ...more }), cast[voter]),
    async castSigned(voter: Voter, choices: Choice[], text: string) {
      const sign = await registerKey({ site, cast }, cast[voter]);
      const input = await ballot(choices, { text });
      const signature = sign(await site.ask('signing.ballot-statement', input, cast[voter]));
      return site.run('motions.cast', { ...input, signature }, cast[voter]);
    },
    relay: async (voter: Voter, choices: Choice[], text: string, more: Extra = {}) =>
      site.run(
        'motions.cast',
        await ballot(choices, { text, model: `${voter}-3`, ...relayed(voter), ...more }),
        cast.architect,
      ),
    absent: async (voter: Voter) =>
      site.run('motions.absent', { id, member: await memberId(voter) }, cast.architect),
    /** One of the architect's commands, on the motion as it now stands. */
    async rule<Name extends CommandName>(name: Name, input: Omit<InputOf<Name>, 'id' | 'expects'>) {
      const expects = (await state()).motion.revision;
      return site.run(name, { ...input, id, expects } as InputOf<Name>, cast.architect);
    },
  };
}
