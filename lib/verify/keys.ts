// From the key that a reader holds to the key that must have signed today's checkpoint.
import { base64 } from '@scure/base';
import { openCheckpoint } from '@/lib/log/checkpoint';
import { NoteError, parseVerifierKey } from '@/lib/log/note';
import { checkRotation, RESTART_KIND, type Rotation } from '@/lib/log/rotation';
import { Fault, faultAt, type Placed } from './fault';

/** A rotation, or the start of a new origin, whose facts give its first key as `to`. */
export interface KeyChange extends Placed {
  rootBefore?: string;
  data: unknown;
}

/** Every key that the log has had under its present origin, oldest first. */
export async function followKeys(held: string, changes: KeyChange[]): Promise<string[]> {
  let keys: string[] = [];
  for (const change of changes) {
    const rotation = change.data as Rotation;
    if (change.kind === RESTART_KIND) {
      keys = [rotation.to];
      continue;
    }
    if (keys.length === 0) keys.push(rotation.from);
    if (rotation.from !== keys.at(-1))
      throw faultAt('signature', change, 'hands over a key that was not the log’s at the time.');
    const before = { size: change.index, root: base64.decode(change.rootBefore ?? '') };
    await checkRotation(rotation, before).catch((error: unknown) => {
      if (!(error instanceof NoteError)) throw error;
      throw faultAt('signature', change, `does not hold. ${error.message}`);
    });
    keys.push(rotation.to);
  }
  if (keys.length === 0 || keys.includes(held)) return keys.length > 0 ? keys : [held];
  throw new Fault('signature', null, 'The key that you gave is not one that this log has had.');
}

export async function checkSignature(checkpoint: string, key: string, retired = false) {
  return openCheckpoint(checkpoint, parseVerifierKey(key)).catch((error: unknown) => {
    if (!(error instanceof NoteError)) throw error;
    const whose = retired ? 'the log’s newest key' : 'your key';
    const reason = `The checkpoint does not carry a good signature by ${whose}. ${error.message}`;
    throw new Fault('signature', null, reason);
  });
}
