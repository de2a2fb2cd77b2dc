// Real entries, thousands to a command: made one by one, a million would take ten minutes.
import { z } from 'zod';
import type { Player } from '@/content/example/cast';
import { viewed } from '@/server/bodies/kinds';
import type { Act } from '@/server/runner/act';
import { command } from '@/server/runner/operation';
import type { Site } from '@/server/site/site';

/** Runs `run` as a command of the player's. */
export async function acting<Result>(
  site: Site,
  player: Player,
  run: (act: Act) => Result | Promise<Result>,
): Promise<Result> {
  const bulk = command({
    summary: 'Adds bulk.',
    does: 'record',
    allow: 'signed-in',
    input: z.object({}),
    run,
  });
  return (await site.runner.run('bulk', bulk, {}, player)).result as Result;
}

/** Logs a view of each target. Every `sharing` in a row give one purpose. */
export function logViews(site: Site, player: Player, targets: string[], sharing = Infinity) {
  return acting(site, player, (act) => {
    let purpose = '';
    for (const [at, target] of targets.entries()) {
      if (at % sharing === 0)
        purpose = act.text('Checking the report against the fix', 'restricted');
      const facts = { what: 'record', target, viewer: player.account } as const;
      act.append(viewed, facts, { purpose }, { audience: 'restricted' });
    }
  });
}
