import { z } from 'zod';
import { commitment } from '@/lib/schema';
import { LANGUAGE_TAG } from '@/lib/settings';
import { defineKind } from '../log/kind';

export const settingsSet = defineKind({
  name: 'settings.set',
  facts: z.object({ zone: z.string().regex(/^[\w/+-]{1,64}$/), example: z.boolean() }),
  texts: z.object({ name: commitment, url: commitment, notice: commitment, titles: commitment }),
  project(db, { index, data, texts }) {
    const row = {
      ...data,
      entry: index,
      nameBody: texts.name,
      urlBody: texts.url,
      noticeBody: texts.notice,
      titlesBody: texts.titles,
    };
    return db.settings.upsert({ where: { id: 1 }, create: { id: 1, ...row }, update: row });
  },
});

export const appearanceSet = defineKind({
  name: 'settings.appearance-set',
  facts: z.object({
    accent: z
      .string()
      .regex(/^#[0-9a-f]{6}$/)
      .nullable(),
    language: z.string().regex(LANGUAGE_TAG),
  }),
  project: (db, { data }) =>
    db.appearance.upsert({ where: { id: 1 }, create: { id: 1, ...data }, update: data }),
});
