import type { BallotView } from '@/lib/votes/motion-view';
import { provenanceParts } from '@/lib/votes/words';
import { capitalised } from '@/lib/words';
import { Titled } from '../ui/titled';

export function Provenance({ ballot }: { ballot: BallotView }) {
  const [how, relayer, rest] = provenanceParts(ballot);
  return (
    <Titled>
      {capitalised(how)}
      {relayer && <bdi>{relayer}</bdi>}
      {rest}
    </Titled>
  );
}
