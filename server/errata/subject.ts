import type { Subject } from '../runner/subject';
import { draft, errataReviews, forEditing } from './drafts';
import { erratumDrafted, erratumPublished } from './kinds';
import { get, list, place, waiting } from './queries';
import { dismiss, report, reports, reportTasks } from './reports';

export const errataSubject = {
  kinds: [erratumDrafted, erratumPublished],
  operations: {
    'errata.report': report,
    'errata.dismiss': dismiss,
    'errata.draft': draft,
    'errata.list': list,
    'errata.get': get,
    'errata.place': place,
    'errata.reports': reports,
    'errata.waiting': waiting,
    'errata.for-editing': forEditing,
  },
  reviewables: [errataReviews],
  tasks: reportTasks,
  navigation: () => Promise.resolve([{ href: '/errata', label: 'Errata' }]),
} satisfies Subject;
