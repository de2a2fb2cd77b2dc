import type { ResultOf } from '@/server/subjects';

export type Desk = ResultOf<'review.desk'>;
export type OpenReview = NonNullable<Desk['review']>;
export type Item = Desk['items'][number];
