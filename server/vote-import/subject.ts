import type { Subject } from '../runner/subject';
import { importFile, preview } from './import-file';
import { importKinds } from './kinds';
import { recordPast } from './past-motion';
import { importedTexts } from './reviewable';

export const voteImportSubject = {
  kinds: importKinds,
  operations: {
    'import.preview': preview,
    'import.file': importFile,
    'import.past-motion': recordPast,
  },
  reviewables: [importedTexts],
} satisfies Subject;
