import type { BallotView, MotionView, Named, RoundView } from './motion-view';
import { optionLetter, RULING_NAMES } from './words';

/** Where a text stands in its motion. Names have no place: they are not the motion's own. */
export interface Place {
  label: string;
  /** The member whose ballot it is part of. */
  member?: string;
}

/** The one walk over every text of a motion, so that reading, sealing and reviewing miss none. */
export function mapTexts<From, To>(
  motion: MotionView<From>,
  map: (text: From, place: Place | null) => To,
): MotionView<To> {
  const at = (text: From, label: string, member?: string) => map(text, { label, member });
  const named = (who: Named<From> | null) => who && { id: who.id, name: map(who.name, null) };

  const mapBallot = (ballot: BallotView<From>, prefix: string): BallotView<To> => ({
    ...ballot,
    relayedBy: named(ballot.relayedBy),
    choices: ballot.choices.map((choice) => ({
      ...choice,
      words: at(choice.words, `${prefix}Vote`, ballot.member),
    })),
    text: at(ballot.text, `${prefix}Ballot`, ballot.member),
    conditions: at(ballot.conditions, `${prefix}Conditions`, ballot.member),
    model: at(ballot.model, `${prefix}Model version`, ballot.member),
  });

  const mapRound = (round: RoundView<From>, index: number): RoundView<To> => {
    const prefix = motion.rounds.length > 1 ? `Round ${index + 1}: ` : '';
    return {
      ...round,
      text: at(round.text, `${prefix}Text put to the round`),
      items: round.items.map((item, place) => ({
        ...item,
        title: at(item.title, `${prefix}Item ${place + 1}`),
        options: item.options.map((option, letter) => ({
          ...option,
          name: map(
            option.name,
            option.candidate
              ? null
              : { label: `${prefix}Item ${place + 1}, option ${optionLetter(letter)}` },
          ),
        })),
      })),
      ballots: round.ballots.map((ballot) => mapBallot(ballot, prefix)),
    };
  };

  const { argument, decision } = motion;
  return {
    ...motion,
    label: at(motion.label, 'Name'),
    title: at(motion.title, 'Title'),
    text: at(motion.text, 'Text'),
    link: at(motion.link, 'Link'),
    verified: at(motion.verified, 'Verified'),
    notVerified: at(motion.notVerified, 'Not verified'),
    proposer: named(motion.proposer),
    relayedBy: named(motion.relayedBy),
    draftedBy: named(motion.draftedBy),
    roster: motion.roster.map((member) => ({ ...member, name: map(member.name, null) })),
    argument: argument && {
      ...argument,
      text: at(argument.text, 'The steward’s argument'),
      relayedBy: named(argument.relayedBy),
    },
    rounds: motion.rounds.map(mapRound),
    rulings: motion.rulings.map((ruling) => ({
      ...ruling,
      by: named(ruling.by),
      reason: at(ruling.reason, RULING_NAMES[ruling.type]),
    })),
    notes: motion.notes.map((note) => ({
      ...note,
      by: named(note.by),
      relayedBy: named(note.relayedBy),
      text: at(note.text, 'Clerk’s note'),
    })),
    resolution: at(motion.resolution, 'Resolution'),
    decision: decision && {
      ...decision,
      by: named(decision.by),
      reason: at(decision.reason, 'The architect’s reason'),
    },
  };
}

/** Every text of a motion that was given, names included, in reading order. */
export function textsOf(motion: MotionView<string | null>) {
  const texts: { body: string; place: Place | null }[] = [];
  mapTexts(motion, (body, place) => body !== null && texts.push({ body, place }));
  return texts;
}
