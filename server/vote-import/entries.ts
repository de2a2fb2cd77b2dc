import type { Audience } from '@/lib/bodies/audience';
import type { Commitment } from '@/lib/log/entry';
import { newId } from '../ids';
import type { Kind, Texts } from '../log/kind';
import { offer } from '../review/candidates';
import type { Act } from '../runner/act';
import { chunks } from '../store/chunks';
import { importKinds, textsImported } from './kinds';

export const IMPORT_SUBJECT = 'import';

/** An entry's bytes must fit a tile, which bounds the texts that it can name. */
const TEXTS_IN_AN_ENTRY = 800;

type What =
  'member' | 'label' | 'title' | 'text' | 'link' | 'words' | 'notes' | 'option' | 'decision';

/** The entries of one import. They go in kind by kind, so that each table is written in bulk. */
export class Entries {
  private readonly texts: { what: What; body: Commitment; audience: Audience }[] = [];
  private readonly shared = new Map<string, Commitment>();
  private readonly waiting = new Map<string, (() => void)[]>();

  constructor(
    private readonly act: Act,
    private readonly audience: 'public' | 'review',
  ) {}

  text(what: What, text: string, audience = this.audience): Commitment {
    const body = this.act.text(text, audience);
    this.texts.push({ what, body, audience });
    return body;
  }

  optional(what: What, text: string | null | undefined, audience = this.audience) {
    return text ? this.text(what, text, audience) : undefined;
  }

  /** One body for all the cells that are written alike. */
  words(words: string): Commitment | undefined {
    if (words && !this.shared.has(words)) this.shared.set(words, this.text('words', words));
    return this.shared.get(words);
  }

  add<Data, Named extends Texts>(
    kind: Kind<Data, Named>,
    data: NoInfer<Data>,
    texts: NoInfer<Named>,
  ): void {
    const append = () => this.act.append(kind, data, texts);
    if (!this.waiting.get(kind.name)?.push(append)) this.waiting.set(kind.name, [append]);
  }

  /** Says whether any of the texts waits for review. */
  async append(): Promise<boolean> {
    for (const part of chunks(this.texts, TEXTS_IN_AN_ENTRY)) {
      this.act.append(
        textsImported,
        {},
        Object.fromEntries(part.map(({ what, body }, at) => [`${what}-${at}`, body])),
      );
    }
    for (const { name } of importKinds) for (const append of this.waiting.get(name) ?? []) append();
    const pending = this.texts
      .filter(({ audience }) => audience === 'review')
      .map(({ body }) => body);
    if (pending.length > 0) await offer(this.act, IMPORT_SUBJECT, newId(), pending);
    return pending.length > 0;
  }
}
