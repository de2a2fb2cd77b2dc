import { DEFAULT_TITLES } from '@/lib/access/roles';
import { textOr } from '@/lib/bodies/text';
import { DEFAULT_LANGUAGE, type Settings, type SettingsInput } from '@/lib/settings';
import type { Act } from '../runner/act';
import type { Context } from '../runner/context';
import { appearanceSet, settingsSet } from './kinds';

const PLAIN = { accent: null, language: DEFAULT_LANGUAGE };

export async function settings({ db, bodies }: Context): Promise<Settings> {
  const { accent, language } = (await db.appearance.findUnique({ where: { id: 1 } })) ?? PLAIN;
  const row = await db.settings.findUniqueOrThrow({ where: { id: 1 } });
  const text = await bodies.public.texts([
    row.nameBody,
    row.urlBody,
    row.noticeBody,
    row.titlesBody,
  ]);
  return {
    name: textOr(text(row.nameBody)),
    url: textOr(text(row.urlBody), 'http://localhost'),
    notice: textOr(text(row.noticeBody)),
    titles: { ...DEFAULT_TITLES, ...(JSON.parse(textOr(text(row.titlesBody), '{}')) as object) },
    ...{ accent, language },
    zone: row.zone,
    example: row.example,
    revision: row.entry,
  };
}

export function setSettings(
  act: Act,
  input: SettingsInput,
  example: boolean,
  was: Pick<Settings, 'accent' | 'language'> = PLAIN,
): void {
  const { accent, language } = input;
  act.append(
    settingsSet,
    { zone: input.zone, example },
    {
      name: act.text(input.name, 'public'),
      url: act.text(input.url, 'public'),
      notice: act.text(input.notice, 'public'),
      titles: act.text(JSON.stringify(input.titles), 'public'),
    },
  );
  if (accent !== was.accent || language !== was.language)
    act.append(appearanceSet, { accent, language }, {});
}
