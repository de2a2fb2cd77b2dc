-- CreateTable
CREATE TABLE "Settings" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "entry" INTEGER NOT NULL,
    "zone" TEXT NOT NULL,
    "example" BOOLEAN NOT NULL,
    "nameBody" TEXT NOT NULL,
    "urlBody" TEXT NOT NULL,
    "noticeBody" TEXT NOT NULL,
    "titlesBody" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "nature" TEXT NOT NULL,
    "nameBody" TEXT NOT NULL,
    "revoked" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Tenure" (
    "accountId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "until" REAL,

    PRIMARY KEY ("accountId", "role"),
    CONSTRAINT "Tenure_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Credential" (
    "account" TEXT NOT NULL PRIMARY KEY,
    "handle" TEXT NOT NULL,
    "email" TEXT,
    "password" TEXT,
    "claimed" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 0
);

-- CreateTable
CREATE TABLE "Pass" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "id" TEXT NOT NULL,
    "entry" INTEGER NOT NULL,
    "account" TEXT NOT NULL,
    "use" TEXT NOT NULL,
    "until" REAL NOT NULL,
    "label" TEXT NOT NULL,
    "scopes" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Document" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" INTEGER NOT NULL,
    "precedence" INTEGER NOT NULL,
    "edition" INTEGER NOT NULL
);

-- CreateTable
CREATE TABLE "Edition" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "documentId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "format" TEXT NOT NULL,
    "sourceBody" TEXT NOT NULL,
    "anchorsBody" TEXT NOT NULL,
    "summaryBody" TEXT,
    "review" INTEGER,
    "clauses" TEXT NOT NULL,
    "ratified" TEXT NOT NULL,
    "motions" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Clause" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "documentId" TEXT NOT NULL,
    "first" INTEGER NOT NULL,
    "last" INTEGER
);

-- CreateTable
CREATE TABLE "ReferenceOverride" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "documentId" TEXT NOT NULL,
    "clauseId" TEXT,
    "wordsBody" TEXT NOT NULL,
    "occurrence" INTEGER NOT NULL,
    "targetId" TEXT
);

-- CreateTable
CREATE TABLE "Draft" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "documentId" TEXT NOT NULL,
    "base" INTEGER NOT NULL,
    "format" TEXT NOT NULL,
    "sourceBody" TEXT NOT NULL,
    "anchorsBody" TEXT NOT NULL,
    "summaryBody" TEXT NOT NULL,
    "clauses" TEXT NOT NULL,
    "ratified" TEXT NOT NULL,
    "reclassified" TEXT NOT NULL,
    "motions" TEXT NOT NULL,
    "recorded" TEXT NOT NULL,
    "marks" TEXT NOT NULL,
    "changes" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Redaction" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "category" TEXT NOT NULL,
    "originalBody" TEXT NOT NULL,
    "reasonBody" TEXT,
    "supplier" TEXT,
    "state" TEXT NOT NULL,
    "removal" TEXT,
    "erased" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "UpdateException" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "time" REAL NOT NULL,
    "until" REAL NOT NULL,
    "reasonBody" TEXT NOT NULL,
    "ended" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "SettledMotion" (
    "motionId" TEXT NOT NULL PRIMARY KEY,
    CONSTRAINT "SettledMotion_motionId_fkey" FOREIGN KEY ("motionId") REFERENCES "Motion" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ErratumVersion" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "erratumId" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "clauseId" TEXT,
    "wrongBody" TEXT NOT NULL,
    "rightBody" TEXT NOT NULL,
    "causeBody" TEXT NOT NULL,
    "caughtByBody" TEXT NOT NULL,
    "noteBody" TEXT,
    "number" INTEGER,
    "review" INTEGER,
    "publishedAt" REAL,
    "publishedIn" INTEGER,
    "current" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "ErratumReport" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "position" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "clauseId" TEXT,
    "wrong" TEXT NOT NULL,
    "right" TEXT NOT NULL,
    "note" TEXT,
    "caughtBy" TEXT
);

-- CreateTable
CREATE TABLE "HealthWeights" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "weights" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "HealthRound" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "entry" INTEGER NOT NULL,
    "weights" TEXT NOT NULL,
    "openedAt" REAL NOT NULL,
    "closedAt" REAL
);

-- CreateTable
CREATE TABLE "HealthScore" (
    "round" INTEGER NOT NULL,
    "accountId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "scoresBody" TEXT,
    "relayedBy" TEXT,

    PRIMARY KEY ("round", "accountId"),
    CONSTRAINT "HealthScore_round_fkey" FOREIGN KEY ("round") REFERENCES "HealthRound" ("number") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Head" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "size" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "frontier" BLOB NOT NULL,
    "checkpoint" TEXT NOT NULL,
    "kinds" TEXT NOT NULL,
    "shown" INTEGER NOT NULL,
    "hidden" INTEGER NOT NULL,
    "unscrubbed" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Entry" (
    "index" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "kind" TEXT NOT NULL,
    "time" REAL NOT NULL,
    "bytes" BLOB NOT NULL,
    "hash" BLOB NOT NULL
);

-- CreateTable
CREATE TABLE "TileHash" (
    "level" INTEGER NOT NULL,
    "index" INTEGER NOT NULL,
    "hash" BLOB NOT NULL,

    PRIMARY KEY ("level", "index")
);

-- CreateTable
CREATE TABLE "Body" (
    "commitment" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "audience" TEXT NOT NULL,
    "owner" TEXT,
    "moved" TEXT,
    "reissue" TEXT,
    "salt" BLOB,
    "bytes" BLOB
);

-- CreateTable
CREATE TABLE "Rendering" (
    "body" TEXT NOT NULL,
    "recipe" TEXT NOT NULL,
    "json" BLOB NOT NULL,

    PRIMARY KEY ("body", "recipe")
);

-- CreateTable
CREATE TABLE "View" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "time" REAL NOT NULL,
    "viewer" TEXT NOT NULL,
    "what" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "purposeBody" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "RefusedAct" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "time" REAL NOT NULL,
    "account" TEXT NOT NULL,
    "operation" TEXT NOT NULL,
    "rule" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "IdempotencyKey" (
    "account" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "entry" INTEGER NOT NULL,

    PRIMARY KEY ("account", "key")
);

-- CreateTable
CREATE TABLE "Mail" (
    "account" TEXT NOT NULL,
    "task" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "sendAfter" REAL NOT NULL,
    "sentAt" REAL,

    PRIMARY KEY ("account", "task")
);

-- CreateTable
CREATE TABLE "MemberKey" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "time" REAL NOT NULL,
    "account" TEXT NOT NULL,
    "key" TEXT
);

-- CreateTable
CREATE TABLE "Mirror" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "url" TEXT,
    "size" INTEGER,
    "time" REAL
);

-- CreateTable
CREATE TABLE "RestrictedRecord" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "restrictedAt" REAL NOT NULL,
    "titleBody" TEXT NOT NULL,
    "reasonBody" TEXT NOT NULL,
    "detailsBody" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "resolvedAt" REAL,
    "fixedAt" REAL,
    "extendedTo" REAL,
    "dueAt" REAL,
    "releasedBody" TEXT
);

-- CreateTable
CREATE TABLE "RestrictedStep" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "recordId" TEXT NOT NULL,
    "time" REAL NOT NULL,
    "step" TEXT NOT NULL,
    "until" REAL,
    "reasonBody" TEXT,
    CONSTRAINT "RestrictedStep_recordId_fkey" FOREIGN KEY ("recordId") REFERENCES "RestrictedRecord" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Candidate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "subject" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "bodies" TEXT NOT NULL,
    "drafter" TEXT,
    "relayedBy" TEXT,
    "state" TEXT NOT NULL,
    "review" INTEGER
);

-- CreateTable
CREATE TABLE "Review" (
    "number" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "revision" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "clerk" TEXT NOT NULL,
    "verifier" TEXT
);

-- CreateTable
CREATE TABLE "ReviewStep" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "number" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "step" TEXT NOT NULL,
    "actor" TEXT,
    "relayedBy" TEXT,
    "noteBody" TEXT,
    CONSTRAINT "ReviewStep_number_fkey" FOREIGN KEY ("number") REFERENCES "Review" ("number") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Finding" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" INTEGER NOT NULL,
    "entry" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "textBody" TEXT NOT NULL,
    "disputeBody" TEXT,
    "rulingBody" TEXT,
    CONSTRAINT "Finding_number_fkey" FOREIGN KEY ("number") REFERENCES "Review" ("number") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "owner" TEXT NOT NULL,
    "time" REAL NOT NULL,
    "titleBody" TEXT NOT NULL,
    "recordBody" TEXT NOT NULL,
    "outline" TEXT NOT NULL,
    "held" BOOLEAN NOT NULL,
    "awaiting" BOOLEAN NOT NULL,
    "decidedEntry" INTEGER,
    "decidedAt" REAL,
    "decidedFor" INTEGER,
    "reasonBody" TEXT,
    "erasedEntry" INTEGER,
    "erasedAt" REAL,
    "month" INTEGER,
    "counted" BOOLEAN NOT NULL,
    "measures" TEXT NOT NULL,
    "absorbed" TEXT,
    "absorbedCurrency" TEXT
);

-- CreateTable
CREATE TABLE "ContributionChoice" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "account" TEXT NOT NULL,
    "on" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "ReportedPerson" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "account" TEXT NOT NULL,
    "linkUntil" REAL
);

-- CreateTable
CREATE TABLE "ReportedTask" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "session" TEXT NOT NULL,
    "digest" TEXT
);

-- CreateTable
CREATE TABLE "StatusVersion" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "statusId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "claim" TEXT NOT NULL,
    "titleBody" TEXT,
    "noteBody" TEXT,
    "asOf" REAL NOT NULL,
    "number" INTEGER,
    "review" INTEGER,
    "publishedAt" REAL,
    "publishedIn" INTEGER,
    "current" BOOLEAN NOT NULL DEFAULT false,
    "overturned" BOOLEAN NOT NULL DEFAULT false
);

-- CreateTable
CREATE TABLE "StatusChallenge" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "statusId" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "actor" TEXT,
    "relayedBy" TEXT,
    "reasonBody" TEXT NOT NULL,
    "verdict" TEXT,
    "motionId" TEXT,
    "settledAt" REAL
);

-- CreateTable
CREATE TABLE "Member" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "nameBody" TEXT NOT NULL,
    "accountId" TEXT
);

-- CreateTable
CREATE TABLE "Motion" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "serial" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "series" TEXT NOT NULL,
    "number" INTEGER,
    "labelBody" TEXT,
    "origin" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "confidential" BOOLEAN NOT NULL DEFAULT false,
    "titleBody" TEXT,
    "textBody" TEXT,
    "linkBody" TEXT,
    "openedAt" REAL,
    "closedAt" REAL,
    "proposerId" TEXT,
    "relayedBy" TEXT,
    "drafterId" TEXT,
    "rule" TEXT NOT NULL,
    "quorum" INTEGER NOT NULL,
    "threshold" TEXT NOT NULL,
    "stakes" TEXT NOT NULL DEFAULT 'ordinary',
    "maintenance" BOOLEAN NOT NULL DEFAULT false,
    "reopensId" TEXT,
    "stewardId" TEXT,
    "argumentBody" TEXT,
    "arguedAt" REAL,
    "argumentRelayer" TEXT,
    "planned" TEXT NOT NULL DEFAULT '',
    "verifiedBody" TEXT,
    "notVerifiedBody" TEXT,
    "resolutionBody" TEXT,
    "amendedSinceVote" BOOLEAN NOT NULL DEFAULT false,
    "decidedAt" REAL,
    "decidedBy" TEXT,
    "decisionBody" TEXT
);

-- CreateTable
CREATE TABLE "Seat" (
    "motionId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,

    PRIMARY KEY ("motionId", "memberId"),
    CONSTRAINT "Seat_motionId_fkey" FOREIGN KEY ("motionId") REFERENCES "Motion" ("id") ON DELETE RESTRICT ON UPDATE CASCADE,
    CONSTRAINT "Seat_memberId_fkey" FOREIGN KEY ("memberId") REFERENCES "Member" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Round" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "motionId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "mode" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "textBody" TEXT,
    "openedAt" REAL,
    "closedAt" REAL,
    "absent" TEXT NOT NULL DEFAULT '',
    CONSTRAINT "Round_motionId_fkey" FOREIGN KEY ("motionId") REFERENCES "Motion" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Item" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "roundId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "titleBody" TEXT,
    "picks" INTEGER NOT NULL DEFAULT 1,
    "stated" TEXT,
    "statedPosition" TEXT,
    "tieBreak" TEXT,
    CONSTRAINT "Item_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ItemOption" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "itemId" TEXT NOT NULL,
    "place" INTEGER NOT NULL,
    "nameBody" TEXT NOT NULL,
    "candidateId" TEXT,
    CONSTRAINT "ItemOption_itemId_fkey" FOREIGN KEY ("itemId") REFERENCES "Item" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Ballot" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "entry" INTEGER NOT NULL,
    "roundId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "memberId" TEXT NOT NULL,
    "channel" TEXT NOT NULL,
    "relayedBy" TEXT,
    "drafterId" TEXT,
    "factsBody" TEXT,
    "textBody" TEXT,
    "conditionsBody" TEXT,
    "modelBody" TEXT,
    "receivedAt" REAL,
    "stampedAt" REAL,
    "flags" TEXT NOT NULL DEFAULT '',
    "judgement" TEXT,
    "replaced" BOOLEAN NOT NULL DEFAULT false,
    "replacesId" TEXT,
    "ruled" TEXT,
    "signature" TEXT,
    CONSTRAINT "Ballot_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Choice" (
    "ballotId" TEXT NOT NULL,
    "itemId" TEXT NOT NULL,
    "positions" TEXT NOT NULL,
    "wordsBody" TEXT,

    PRIMARY KEY ("ballotId", "itemId"),
    CONSTRAINT "Choice_ballotId_fkey" FOREIGN KEY ("ballotId") REFERENCES "Ballot" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Ruling" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "motionId" TEXT NOT NULL,
    "time" REAL NOT NULL,
    "type" TEXT NOT NULL,
    "ruledBy" TEXT,
    "reasonBody" TEXT,
    "target" TEXT,
    "waived" TEXT,
    CONSTRAINT "Ruling_motionId_fkey" FOREIGN KEY ("motionId") REFERENCES "Motion" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "MotionNote" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "motionId" TEXT NOT NULL,
    "time" REAL NOT NULL,
    "writtenBy" TEXT,
    "relayedBy" TEXT,
    "textBody" TEXT NOT NULL,
    CONSTRAINT "MotionNote_motionId_fkey" FOREIGN KEY ("motionId") REFERENCES "Motion" ("id") ON DELETE RESTRICT ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Procedure" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "entry" INTEGER NOT NULL,
    "steward" BOOLEAN NOT NULL,
    "rotation" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Withdrawal" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "number" INTEGER NOT NULL,
    "entry" INTEGER NOT NULL,
    "time" REAL NOT NULL,
    "state" TEXT NOT NULL,
    "bodies" TEXT NOT NULL,
    "reasonBody" TEXT,
    "category" TEXT,
    "proposed" TEXT,
    "noteBody" TEXT,
    "review" INTEGER
);

-- CreateTable
CREATE TABLE "Reissue" (
    "toBody" TEXT NOT NULL PRIMARY KEY,
    "fromBody" TEXT NOT NULL,
    "rootBody" TEXT NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_entry_key" ON "Account"("entry");

-- CreateIndex
CREATE INDEX "Tenure_role_idx" ON "Tenure"("role");

-- CreateIndex
CREATE UNIQUE INDEX "Credential_handle_key" ON "Credential"("handle");

-- CreateIndex
CREATE UNIQUE INDEX "Pass_id_key" ON "Pass"("id");

-- CreateIndex
CREATE INDEX "Pass_account_idx" ON "Pass"("account");

-- CreateIndex
CREATE UNIQUE INDEX "Document_number_key" ON "Document"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Edition_documentId_number_key" ON "Edition"("documentId", "number");

-- CreateIndex
CREATE INDEX "Clause_documentId_last_idx" ON "Clause"("documentId", "last");

-- CreateIndex
CREATE INDEX "ReferenceOverride_documentId_idx" ON "ReferenceOverride"("documentId");

-- CreateIndex
CREATE UNIQUE INDEX "Draft_sourceBody_key" ON "Draft"("sourceBody");

-- CreateIndex
CREATE INDEX "Draft_documentId_idx" ON "Draft"("documentId");

-- CreateIndex
CREATE UNIQUE INDEX "Redaction_entry_key" ON "Redaction"("entry");

-- CreateIndex
CREATE INDEX "Redaction_removal_idx" ON "Redaction"("removal");

-- CreateIndex
CREATE INDEX "ErratumVersion_erratumId_idx" ON "ErratumVersion"("erratumId");

-- CreateIndex
CREATE INDEX "ErratumVersion_current_number_idx" ON "ErratumVersion"("current", "number");

-- CreateIndex
CREATE INDEX "ErratumVersion_number_idx" ON "ErratumVersion"("number");

-- CreateIndex
CREATE UNIQUE INDEX "ErratumReport_position_key" ON "ErratumReport"("position");

-- CreateIndex
CREATE INDEX "Entry_kind_index_idx" ON "Entry"("kind", "index");

-- CreateIndex
CREATE INDEX "Body_entry_idx" ON "Body"("entry");

-- CreateIndex
CREATE INDEX "Body_audience_entry_idx" ON "Body"("audience", "entry");

-- CreateIndex
CREATE INDEX "View_target_entry_idx" ON "View"("target", "entry");

-- CreateIndex
CREATE INDEX "View_viewer_entry_idx" ON "View"("viewer", "entry");

-- CreateIndex
CREATE INDEX "View_time_idx" ON "View"("time");

-- CreateIndex
CREATE INDEX "RefusedAct_account_time_idx" ON "RefusedAct"("account", "time");

-- CreateIndex
CREATE INDEX "Mail_sentAt_sendAfter_idx" ON "Mail"("sentAt", "sendAfter");

-- CreateIndex
CREATE INDEX "MemberKey_account_entry_idx" ON "MemberKey"("account", "entry");

-- CreateIndex
CREATE UNIQUE INDEX "RestrictedRecord_number_key" ON "RestrictedRecord"("number");

-- CreateIndex
CREATE INDEX "RestrictedRecord_dueAt_idx" ON "RestrictedRecord"("dueAt");

-- CreateIndex
CREATE INDEX "RestrictedStep_recordId_idx" ON "RestrictedStep"("recordId");

-- CreateIndex
CREATE UNIQUE INDEX "Candidate_entry_key" ON "Candidate"("entry");

-- CreateIndex
CREATE INDEX "Candidate_state_subject_target_idx" ON "Candidate"("state", "subject", "target");

-- CreateIndex
CREATE INDEX "Candidate_review_idx" ON "Candidate"("review");

-- CreateIndex
CREATE INDEX "Review_state_idx" ON "Review"("state");

-- CreateIndex
CREATE INDEX "ReviewStep_number_idx" ON "ReviewStep"("number");

-- CreateIndex
CREATE INDEX "Finding_number_idx" ON "Finding"("number");

-- CreateIndex
CREATE UNIQUE INDEX "Session_entry_key" ON "Session"("entry");

-- CreateIndex
CREATE INDEX "Session_owner_entry_idx" ON "Session"("owner", "entry");

-- CreateIndex
CREATE INDEX "Session_awaiting_owner_idx" ON "Session"("awaiting", "owner");

-- CreateIndex
CREATE INDEX "Session_held_entry_idx" ON "Session"("held", "entry");

-- CreateIndex
CREATE INDEX "Session_counted_month_idx" ON "Session"("counted", "month");

-- CreateIndex
CREATE INDEX "ContributionChoice_account_entry_idx" ON "ContributionChoice"("account", "entry");

-- CreateIndex
CREATE INDEX "ReportedPerson_account_idx" ON "ReportedPerson"("account");

-- CreateIndex
CREATE UNIQUE INDEX "ReportedTask_session_key" ON "ReportedTask"("session");

-- CreateIndex
CREATE INDEX "StatusVersion_statusId_idx" ON "StatusVersion"("statusId");

-- CreateIndex
CREATE INDEX "StatusVersion_current_number_idx" ON "StatusVersion"("current", "number");

-- CreateIndex
CREATE INDEX "StatusVersion_number_idx" ON "StatusVersion"("number");

-- CreateIndex
CREATE UNIQUE INDEX "StatusChallenge_entry_key" ON "StatusChallenge"("entry");

-- CreateIndex
CREATE INDEX "StatusChallenge_statusId_idx" ON "StatusChallenge"("statusId");

-- CreateIndex
CREATE INDEX "StatusChallenge_verdict_idx" ON "StatusChallenge"("verdict");

-- CreateIndex
CREATE UNIQUE INDEX "Member_accountId_key" ON "Member"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Motion_serial_key" ON "Motion"("serial");

-- CreateIndex
CREATE INDEX "Motion_series_number_idx" ON "Motion"("series", "number");

-- CreateIndex
CREATE INDEX "Motion_state_serial_idx" ON "Motion"("state", "serial");

-- CreateIndex
CREATE INDEX "Motion_kind_serial_idx" ON "Motion"("kind", "serial");

-- CreateIndex
CREATE INDEX "Motion_openedAt_idx" ON "Motion"("openedAt");

-- CreateIndex
CREATE INDEX "Motion_decidedAt_idx" ON "Motion"("decidedAt");

-- CreateIndex
CREATE INDEX "Motion_origin_entry_idx" ON "Motion"("origin", "entry");

-- CreateIndex
CREATE INDEX "Seat_memberId_idx" ON "Seat"("memberId");

-- CreateIndex
CREATE INDEX "Round_motionId_idx" ON "Round"("motionId");

-- CreateIndex
CREATE INDEX "Item_roundId_idx" ON "Item"("roundId");

-- CreateIndex
CREATE INDEX "ItemOption_itemId_idx" ON "ItemOption"("itemId");

-- CreateIndex
CREATE INDEX "Ballot_roundId_sequence_idx" ON "Ballot"("roundId", "sequence");

-- CreateIndex
CREATE INDEX "Ballot_memberId_idx" ON "Ballot"("memberId");

-- CreateIndex
CREATE INDEX "Ruling_motionId_idx" ON "Ruling"("motionId");

-- CreateIndex
CREATE INDEX "MotionNote_motionId_idx" ON "MotionNote"("motionId");

-- CreateIndex
CREATE UNIQUE INDEX "Withdrawal_number_key" ON "Withdrawal"("number");

-- CreateIndex
CREATE INDEX "Withdrawal_state_idx" ON "Withdrawal"("state");

-- CreateIndex
CREATE INDEX "Reissue_fromBody_idx" ON "Reissue"("fromBody");

