import type { Audience } from '@/lib/bodies/audience';

export interface About {
  words: string;
  /** The audience that its facts may have at first, where that is not the public. */
  factsMayBe?: Audience;
  /** Its texts that are public at once, without a review. */
  notices?: string[];
  /** Its sealed texts that hold only figures, and so are revealed without a review. */
  figures?: string[];
  /** It puts in force what a review approved, and so follows that approval. */
  reviewed?: true;
  /** It brings in a record that was kept elsewhere. */
  imports?: true;
}

/** A topic's kinds. One that is allowed nothing special has only its words. */
export type Words = Record<string, About | string>;
