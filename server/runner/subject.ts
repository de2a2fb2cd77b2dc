import type { Power } from '@/lib/access/powers';
import type { Role } from '@/lib/access/roles';
import type { NavLink } from '@/lib/frame';
import type { Refusal } from '@/lib/refusal';
import type { Searchable } from '@/lib/search/search';
import type { MarkerNotice } from '@/lib/status/marker';
import type { Kind } from '../log/kind';
import type { Reviewable } from '../review/reviewable';
import type { Context } from './context';
import type { Operation } from './operation';

/** Something that waits for somebody. It is also mailed, so it holds no text of the record. */
export interface Task {
  /** The same for as long as it is the same task: each person is mailed once for it. */
  key: string;
  label: string;
  /** The console page on which it is done. */
  path: string;
  roles?: Role[];
  accounts?: string[];
  /** Accounts that have one of the roles but may not do it. */
  except?: string[];
  due?: number;
}

/** One folder of server/: its entries, its commands and queries, and its part in what is shared. */
export interface Subject {
  kinds?: Kind[];
  operations: Record<string, Operation>;
  reviewables?: Reviewable[];
  /** Why nobody may exercise a power just now, if nobody may. */
  bar?: (context: Context, power: Power) => Promise<Refusal | null>;
  tasks?: (context: Context) => Promise<Task[]>;
  /** Its lines in the status marker, about what is late or pending. */
  notices?: (context: Context) => Promise<MarkerNotice[]>;
  /** Its places in the public navigation: none while a site does not use it. */
  navigation?: (context: Context) => Promise<NavLink[]>;
  /** Its public pages, for search. */
  findable?: (context: Context) => Promise<Searchable[]>;
}

/** What all subjects together give to any one of them. */
export interface Hooks extends Required<
  Pick<Subject, 'bar' | 'tasks' | 'notices' | 'navigation' | 'findable'>
> {
  reviewables: Reviewable[];
  operations: Record<string, Operation>;
}

export function hooksOf(subjects: Subject[], operations: Hooks['operations']): Hooks {
  const gather =
    <Item>(hook: (subject: Subject) => ((context: Context) => Promise<Item[]>) | undefined) =>
    async (context: Context) =>
      (await Promise.all(subjects.flatMap((subject) => hook(subject)?.(context) ?? []))).flat();
  return {
    operations,
    async bar(context, power) {
      for (const { bar } of subjects) {
        const refusal = await bar?.(context, power);
        if (refusal) return refusal;
      }
      return null;
    },
    reviewables: subjects.flatMap(({ reviewables = [] }) => reviewables),
    tasks: gather(({ tasks }) => tasks),
    notices: gather(({ notices }) => notices),
    navigation: gather(({ navigation }) => navigation),
    findable: gather(({ findable }) => findable),
  };
}
