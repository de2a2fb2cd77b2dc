import { Notice } from '@/components/ui/notice';

/** Stands in for a clerk's form, for someone who can neither draft nor relay a draft. */
export function NoClerk() {
  return (
    <Notice titled title="Drafting is the clerk’s work">
      The architect can relay it for a model that holds the role, once there is one among the
      accounts.
    </Notice>
  );
}
