import { checkPermission, isPermitted, signInFirst, type Actor } from '@/lib/access/permission';
import { AUTHORIZED, REVIEWERS, type Role } from '@/lib/access/roles';
import { commit, type Commitment } from '@/lib/log/entry';
import type { FullReader } from '../store/types';
import { changedSince } from './changes';
import type { Concordance, Listed } from './concordance';
import { infoByName, publicBodies, storedBodies, utf8, type BodyInfo, type Wanted } from './stored';
import { Way, type Renderings } from './way';

/** What a site keeps in memory about its bodies. */
export interface Remembered {
  renderings: Renderings;
  concordance: Concordance;
}

/** Who reads what a member raises before it is reviewed. */
export const IN_COUNCIL: Role[] = ['member', 'authorized', ...REVIEWERS];

/**
 * The ways in to the bodies for one actor. There is none here for restricted bodies: they open
 * only within a command, which logs the view (see `Act.open`).
 */
export class Bodies {
  constructor(
    private readonly db: FullReader,
    private readonly remembered: Remembered,
    private readonly actor: Actor | null,
  ) {}

  get public(): Way {
    return this.way(() => false);
  }

  /** Public bodies, and those that wait for review. */
  get review(): Way {
    checkPermission({ allow: REVIEWERS }, this.actor);
    return this.way(({ audience }) => audience === 'review');
  }

  /** Public bodies, and those that belong to the actor. */
  get own(): Way {
    const { actor } = this;
    if (!actor) throw signInFirst();
    return this.way(({ audience, owner }) => audience === 'participant' && owner === actor.id);
  }

  /**
   * For those who hold a motion, asked for that motion's texts alone: they read what waits for
   * review, and those sealed bodies that the rules of the vote have opened to them.
   */
  holding(opened: Set<Commitment>): Way {
    checkPermission({ allow: ['member', ...REVIEWERS] }, this.actor);
    return this.way(
      ({ audience, commitment }) =>
        audience === 'review' || (audience === 'sealed' && opened.has(commitment)),
    );
  }

  /**
   * Asked for petitions, challenges and the texts of emergencies alone. Those who must act on them
   * read them while they wait for review, so that no steward stands between. Others get the public.
   */
  get raised(): Way {
    const inCouncil = isPermitted({ allow: IN_COUNCIL }, this.actor);
    return this.way(({ audience, moved }) => inCouncil && audience === 'review' && moved === null);
  }

  /** The purposes given for views. Reading the access log is not itself a view. */
  get accessLog(): Way {
    checkPermission({ allow: AUTHORIZED }, this.actor);
    return this.way(({ kind }) => kind === 'view');
  }

  /** Where bodies stand, without their contents. */
  info(wanted: Wanted): Promise<Map<string, BodyInfo>> {
    return infoByName(this.db, wanted);
  }

  /** Every public or pending text in which one of the phrases stands, and seldom another. */
  mayHold(phrases: string[]): Promise<Listed[]> {
    checkPermission({ allow: REVIEWERS }, this.actor);
    return this.remembered.concordance.mayHold(this.db, phrases);
  }

  changedSince(entry: number): Promise<Commitment[] | null> {
    return changedSince(this.db, entry);
  }

  /** The public bodies that entries `from` up to `to` brought in, each with its salt. */
  async salted(from: number, to: number) {
    const rows = await publicBodies(this.db, from, to);
    rows.sort((a, b) => a.entry - b.entry || (a.name < b.name ? -1 : 1));
    return rows.flatMap(({ entry, commitment, salt, bytes }) =>
      salt && bytes
        ? { entry, commitment, salt: Buffer.from(salt).toString('base64url'), text: utf8(bytes) }
        : [],
    );
  }

  /** The actor's own bodies that some entries brought in, facts among them, each with its salt. */
  async ownSalted(of: { entry: { in: number[] } } | { kind: string }) {
    if (!this.actor) throw signInFirst();
    const rows = await storedBodies(this.db, {
      ...of,
      audience: 'participant',
      owner: this.actor.id,
    });
    return rows.flatMap(({ entry, name, commitment, salt, bytes }) => {
      if (!salt || !bytes) return [];
      const text = utf8(bytes);
      return { entry, name, commitment, salt: Buffer.from(salt).toString('base64url'), text };
    });
  }

  /** The salt of a public body, once its bytes are seen to give its commitment. */
  async provingSalt(commitment: Commitment): Promise<string | null> {
    const [{ salt, bytes } = {}] = await storedBodies(this.db, { audience: 'public', commitment });
    if (!salt || !bytes || commit(salt, bytes) !== commitment) return null;
    return Buffer.from(salt).toString('base64url');
  }

  private way(also: (body: BodyInfo) => boolean): Way {
    return new Way(
      this.db,
      this.remembered.renderings,
      (body) => body.audience === 'public' || also(body),
    );
  }
}
