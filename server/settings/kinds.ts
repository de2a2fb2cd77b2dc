import { z } from 'zod';
import { commitment } from '@/lib/schema';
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
