# The example's constitution, held against On Record's own code and tests. Paths start at the
# project's root. Its rows are model-labelled. docs/register.md describes the format.

constitution: content/example/constitution.mdx

clauses:
  Preamble:
    kind: convention
    note: A statement of purpose. Articles 9, 13 and 14 turn it into rules.

  Article 1 §1:
    kind: enforced
    code: [server/accounts/account.ts, lib/access/roles.ts]
    tests:
      - tests/accounts/accounts.test.ts > a role ends at its second, and a token on its day
      - tests/votes/holding.test.ts > the roster is frozen at the opening
  Article 1 §2:
    kind: enforced
    code: [server/votes/deciding.ts]
    tests:
      - tests/roles/roles.test.ts > motions.decide admits exactly whom its row says
      - tests/drafts/drafts.test.ts > changes only by a ratified motion, which then joins the running record and is spent
  Article 1 §3:
    kind: enforced
    code: [lib/votes/count.ts]
    tests:
      - tests/votes/count.test.ts > accounts for each member of the roster once, and for nobody else

  Article 2 §1:
    kind: enforced
    code: [server/votes/deciding.ts, lib/votes/record-entry.ts]
    tests:
      - tests/roles/roles.test.ts > motions.decide admits exactly whom its row says
      - tests/votes/record-entry.test.ts > tells the advice, each vote and the decision
  Article 2 §2:
    kind: enforced
    code: [lib/access/roles.ts, server/accounts/account.ts]
    tests:
      - tests/accounts/accounts.test.ts > a model cannot be made *
    note: Whether an account is a person's is the word of whoever invited it.
  Article 2 §3:
    kind: enforced
    code: [server/accounts/account.ts]
    tests:
      - tests/accounts/accounts.test.ts > the last architect cannot be revoked, demoted or given an end, until another has signed in

  Article 3 §1:
    kind: enforced
    code: [server/drafts/save.ts, server/review/commands.ts]
    tests:
      - tests/roles/roles.test.ts > drafts.save admits exactly whom its row says
      - tests/roles/roles.test.ts > review.submit admits exactly whom its row says
  Article 3 §2:
    kind: enforced
    code: [server/review/commands.ts, lib/review/workflow.ts]
    tests:
      - tests/roles/roles.test.ts > review.check admits exactly whom its row says
      - tests/review/review.test.ts > nothing is published without a pass
  Article 3 §3:
    kind: enforced
    code: [lib/review/workflow.ts, server/review/commands.ts]
    tests:
      - tests/review/review.test.ts > one account that holds every role still cannot take two steps

  Article 4 §1:
    kind: enforced
    optional: true
    code: [server/votes/opening.ts]
    tests:
      - tests/roles/roles.test.ts > motions.open admits exactly whom its row says
  Article 4 §2:
    kind: gap
    note: No code holds a motion open for a number of days. It closes when all have answered, or when the architect closes it early.
  Article 4 §3:
    kind: gap
    code: [server/votes/opening.ts]
    tests:
      - tests/vote-reports/reports.test.ts > every output gives one score, with its kind and what was verified
    note: A motion must name its kind of question, but nothing checks that it names the right one.

  Article 5 §1:
    kind: enforced
    code: [lib/votes/position.ts, lib/votes/count.ts]
    tests:
      - tests/votes/count.test.ts > accounts for each member of the roster once, and for nobody else
      - tests/votes/count.test.ts > picking several fills the places from the top
  Article 5 §2:
    kind: enforced
    code: [lib/votes/count.ts]
    tests:
      - tests/votes/holding.test.ts > closes early, and a missing vote stays missing
  Article 5 §3:
    kind: enforced
    code: [lib/votes/count.ts, lib/vote-reports/verification.ts]
    tests:
      - tests/votes/holding.test.ts > keeps the pasted text, the version and both times, and flags what is wrong
      - tests/vote-reports/reports.test.ts > every output gives one score, with its kind and what was verified

  Article 6 §1:
    kind: enforced
    code: [lib/votes/count.ts]
    tests:
      - tests/vote-reports/reports.test.ts > every output gives one score, with its kind and what was verified
  Article 6 §2:
    kind: enforced
    code: [lib/votes/score.ts]
    tests:
      - tests/vote-reports/reports.test.ts > every output gives one score, with its kind and what was verified
  Article 6 §3:
    kind: enforced
    code: [lib/votes/count.ts]
    tests:
      - tests/vote-import/import.test.ts > shows a stated tally beside a recount that differs

  Article 7:
    kind: gap
    optional: true
    code: [components/votes/ballots.tsx]
    note: The reasons in a dissenting ballot are shown whole once they are reviewed. Nothing forces that review, and a member cannot add words after the outcome.

  Article 8 Part A §1:
    kind: enforced
    code: [lib/access/permission.ts]
    tests:
      - tests/roles/roles.test.ts > nobody can relay for a person
  Article 8 Part A §2:
    kind: enforced
    code: [lib/access/permission.ts, server/review/commands.ts]
    tests:
      - tests/roles/roles.test.ts > review.approve admits exactly whom its row says
      - tests/roles/roles.test.ts > review.approve is relayed by exactly whom its row says
  Article 8 Part B §1:
    kind: enforced
    optional: true
    code: [lib/access/permission.ts]
    tests:
      - tests/review/review.test.ts > one person can relay for two model stewards, and it is shown as relayed
  Article 8 Part B §2:
    kind: enforced
    code: [server/accounts/actor.ts, server/runner/act.ts]
    tests:
      - tests/review/review.test.ts > one person can relay for two model stewards, and it is shown as relayed

  Article 9 §1:
    kind: enforced
    code: [server/log/appender.ts, server/log/replay.ts]
    tests:
      - tests/spine/runner.test.ts > the database refuses to change or remove an entry
      - tests/spine/replay.test.ts > replaying the log rebuilds every projection
  Article 9 §2:
    kind: enforced
    code: [lib/log/checkpoint.ts, lib/log/merkle.ts, server/http/log-files.ts]
    tests:
      - tests/spine/tiles.test.ts > the served entries give the root of the signed checkpoint
  Article 9 §3:
    kind: enforced
    code: [lib/log/entry.ts, server/log/compose.ts]
    tests:
      - tests/spine/replay.test.ts > an entry holds only its kind, its time and commitments, and time never runs back
      - tests/restricted/release.test.ts > a whole release goes through review and gives its original commitment

  Article 10 §1:
    kind: enforced
    code: [lib/review/workflow.ts, server/review/commands.ts]
    tests:
      - tests/review/review.test.ts > one review carries everything pending, and each step names the same bodies
      - tests/review/review.test.ts > one account that holds every role still cannot take two steps
    note: Short notices, such as names and the title of a restricted record, are public without a review.
  Article 10 §2:
    kind: enforced
    code: [server/review/kinds.ts, server/review/commands.ts]
    tests:
      - tests/review/review.test.ts > an edit starts the review again, and a step on what was seen before is refused
  Article 10 §3:
    kind: enforced
    optional: true
    code: [server/review/commands.ts]
    tests:
      - tests/review/review.test.ts > a disputed finding waits for a ruling, and an overruled one still needs a pass
  Article 10 §4:
    kind: enforced
    code: [lib/review/workflow.ts, server/review/commands.ts]
    tests:
      - tests/review/review.test.ts > nothing is published without a pass

  Article 11 §1:
    kind: enforced
    code: [server/documents/publish.ts, server/documents/page.ts]
    tests:
      - tests/document/pages.test.ts > serves the exact bytes, and shows their hash under the notice
  Article 11 §2:
    kind: enforced
    code: [server/documents/compare.ts, lib/editions/redline.ts]
    tests:
      - tests/document/pages.test.ts > compares them in either direction
  Article 11 §3:
    kind: enforced
    code: [lib/document/clause-map.ts, lib/editions/align.ts]
    tests:
      - tests/document/pages.test.ts > keeps a citation when another clause takes its number

  Article 12 §1:
    kind: gap
    code: [lib/redaction/marks.ts, server/redactions/redactions.ts]
    tests:
      - tests/drafts/drafts.test.ts > is approved beside its logged original, which only some may open
    note: A redaction must name one of the four categories, and the architect must open and approve it. No code can tell whether the words fit the category.
  Article 12 §2:
    kind: enforced
    code: [lib/redaction/marks.ts]
    tests:
      - tests/redaction/redaction.test.ts > each category has a mark of its own
  Article 12 §3:
    kind: enforced
    code: [server/withdrawals/removal.ts]
    tests:
      - tests/drafts/withdrawals.test.ts > reissues every text that holds the words, under the same numbers and fresh salts

  Article 13 §1:
    kind: enforced
    code: [server/bodies/bodies.ts, lib/access/permission.ts]
    tests:
      - tests/roles/roles.test.ts > documents.page admits exactly whom its row says
      - tests/roles/roles.test.ts > votes.get admits exactly whom its row says
      - tests/roles/roles.test.ts > errata.get admits exactly whom its row says
      - tests/roles/roles.test.ts > status.board admits exactly whom its row says
  Article 13 §2:
    kind: enforced
    code: [server/bodies/bodies.ts, server/sessions/queries.ts]
    tests:
      - tests/sessions/participant.test.ts > somebody else’s session cannot be told from one that does not exist
  Article 13 §3:
    kind: enforced
    code: [server/runner/act.ts, server/restricted/commands.ts]
    tests:
      - tests/roles/roles.test.ts > restricted.view admits exactly whom its row says
      - tests/restricted/views.test.ts > the three routes restrict a record, log a view of it, and list the views

  Article 14:
    kind: enforced
    code: [server/runner/act.ts, server/runner/queue.ts]
    tests:
      - tests/restricted/views.test.ts > the three routes restrict a record, log a view of it, and list the views
      - tests/restricted/views.test.ts > when * cannot be written, a view returns nothing
    note: Whoever holds the host's files can read them without the site, and so without an entry.

  Article 15 §1:
    kind: enforced
    code: [lib/restricted/deadline.ts]
    tests:
      - tests/restricted/release.test.ts > release is due once resolved and fixed, and overdue 90 days after it is resolved
    note: The architect can also protect a record for good, in public, and then nothing falls due.
  Article 15 §2:
    kind: enforced
    optional: true
    code: [server/restricted/commands.ts]
    tests:
      - tests/restricted/release.test.ts > it can be extended at * seconds, by 90 days at most and with a reason
  Article 15 §3:
    kind: enforced
    code: [server/restricted/deadlines.ts, server/restricted/release.ts]
    tests:
      - tests/restricted/release.test.ts > overdue is public on the stub and in the marker, ends cached pages, and discloses nothing

  Article 16:
    kind: gap
    code: [lib/secrets/find.ts, lib/secrets/patterns.ts, lib/secrets/scrub.ts]
    tests:
      - tests/restricted/views.test.ts > secrets and personal data are scrubbed before a record is stored
      - tests/spine/runner.test.ts > a secret is refused by field and line, in any command
    note: The scan knows keys by their shape. A password made of ordinary words would pass it.

  Article 17 §1:
    kind: enforced
    optional: true
    code: [server/errata/reports.ts]
    tests:
      - tests/roles/roles.test.ts > errata.report admits exactly whom its row says
  Article 17 §2:
    kind: enforced
    code: [server/errata/drafts.ts, lib/errata/erratum.ts]
    tests:
      - tests/errata/errata.test.ts > shows only once reviewed, beside its clause, and leaves the clause as it was
  Article 17 §3:
    kind: enforced
    code: [server/errata/drafts.ts, server/errata/kinds.ts]
    tests:
      - tests/errata/errata.test.ts > shows only once reviewed, beside its clause, and leaves the clause as it was
      - tests/errata/errata.test.ts > keeps its number and every wording when it is rejected

  Article 18 §1:
    kind: gap
    code: [server/status/drafts.ts, lib/status/rules.ts]
    tests:
      - tests/status/status.test.ts > cannot claim more than it knows
    note: A clause that has a status is tracked all three ways, but nothing requires every clause to have one.
  Article 18 §2:
    kind: enforced
    code: [server/status/marker.ts]
    tests:
      - tests/status/status.test.ts > turns stale seven days after the drafting, to the second, until it is renewed
  Article 18 §3:
    kind: enforced
    code: [server/status/challenges.ts, server/status/read.ts]
    tests:
      - tests/status/challenges.test.ts > a challenge shows at once, its reason after review, and no steward can bury it
      - tests/status/challenges.test.ts > only a vote held since the challenge settles it, and only once

  Article 19 §1:
    kind: enforced
    code: [server/drafts/store-draft.ts, server/drafts/motions.ts, lib/editions/ratified.ts]
    tests:
      - tests/drafts/drafts.test.ts > changes only by a ratified motion, which then joins the running record and is spent
      - tests/drafts/drafts.test.ts > or by a maintenance vote, if that was unanimous
  Article 19 §2:
    kind: enforced
    code: [lib/editions/ratified.ts]
    tests:
      - tests/drafts/drafts.test.ts > of words that are public needs no motion, and takes them out of earlier editions
  Article 19 §3:
    kind: enforced
    code: [server/drafts/update-pending.ts]
    tests:
      - tests/drafts/drafts.test.ts > shows from the second after seven days, until an edition tells the motion

  Article 20:
    kind: convention
    note: The site states the order of precedence, and reviews a policy like any document. Conflicts between documents are found by reading them.
