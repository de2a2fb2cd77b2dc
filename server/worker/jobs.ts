import { parseDocument } from '@/lib/document/parse';
import { redline } from '@/lib/editions/redline';
import { highlightListings } from '@/lib/sessions/highlight';
import { readVotes } from '@/lib/vote-import/read';

/** Work whose time depends on what a user wrote. Arguments and results must be plain data. */
export const jobs = { highlightListings, parseDocument, redline, readVotes };
