import { plantAll } from '../leaks/planter';
import { callersOf } from '../roles/callers';
import { newExample } from '../support/site';
import { withHostileText } from './mixing';
import { playScenes } from './scenes';

/** The example, with hostile text in every field of every command. */
export const hostileSite = () =>
  withHostileText(async () => {
    const stage = await newExample();
    await callersOf(stage);
    await playScenes(stage);
    // The leak test's plants run most of the commands that the example has no use for.
    await plantAll(stage);
    return stage;
  });
