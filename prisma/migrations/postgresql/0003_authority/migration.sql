-- DropIndex
DROP INDEX "Motion_origin_entry_idx";

-- AlterTable
ALTER TABLE "Credential" ADD COLUMN     "identity" TEXT,
ADD COLUMN     "recovery" TEXT,
ADD COLUMN     "resetTo" TEXT,
ADD COLUMN     "totpSeed" TEXT,
ADD COLUMN     "totpStep" INTEGER;

-- AlterTable
ALTER TABLE "Pass" ADD COLUMN     "vouched" BOOLEAN;

-- AlterTable
ALTER TABLE "ErratumReport" ADD COLUMN     "takenBy" TEXT;

-- AlterTable
ALTER TABLE "Mail" ADD COLUMN     "doneAt" DOUBLE PRECISION;

-- CreateTable
CREATE TABLE "Appearance" (
    "id" INTEGER NOT NULL,
    "accent" TEXT,
    "language" TEXT NOT NULL,

    CONSTRAINT "Appearance_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Unfilled" (
    "table" TEXT NOT NULL,

    CONSTRAINT "Unfilled_pkey" PRIMARY KEY ("table")
);

-- CreateTable
CREATE TABLE "Claim" (
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "filedAt" DOUBLE PRECISION NOT NULL,
    "author" TEXT NOT NULL,
    "relayedBy" TEXT,
    "statementBody" TEXT,
    "rung" INTEGER NOT NULL,
    "state" TEXT NOT NULL,
    "inTrial" BOOLEAN NOT NULL,
    "struckIn" INTEGER,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ClaimStep" (
    "entry" INTEGER NOT NULL,
    "claimId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "actor" TEXT NOT NULL,
    "relayedBy" TEXT,
    "data" TEXT NOT NULL,
    "texts" TEXT NOT NULL,

    CONSTRAINT "ClaimStep_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "ModelFamily" (
    "entry" INTEGER NOT NULL,
    "account" TEXT NOT NULL,
    "family" TEXT NOT NULL,
    "nameBody" TEXT NOT NULL,
    "setBy" TEXT,

    CONSTRAINT "ModelFamily_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "ImpactEntry" (
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "recordedAt" DOUBLE PRECISION NOT NULL,
    "author" TEXT NOT NULL,
    "relayedBy" TEXT,
    "stakes" TEXT NOT NULL,
    "tier" TEXT NOT NULL,
    "released" BOOLEAN NOT NULL,
    "indicatorBody" TEXT NOT NULL,
    "benefitsBody" TEXT NOT NULL,
    "harmsBody" TEXT NOT NULL,
    "evidenceBody" TEXT NOT NULL,
    "interpretationBody" TEXT,

    CONSTRAINT "ImpactEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImpactCheck" (
    "entry" INTEGER NOT NULL,
    "impactId" TEXT NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "verifier" TEXT NOT NULL,
    "tier" TEXT NOT NULL,
    "noteBody" TEXT NOT NULL,
    "outsiderBody" TEXT,
    "linkBody" TEXT,

    CONSTRAINT "ImpactCheck_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "Emergency" (
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "declaredAt" DOUBLE PRECISION NOT NULL,
    "noticeBody" TEXT,
    "endsAt" DOUBLE PRECISION,
    "answeredAt" DOUBLE PRECISION,
    "reviewedAt" DOUBLE PRECISION,
    "affirmed" TEXT NOT NULL DEFAULT '',
    "reviewBody" TEXT,
    "reported" BOOLEAN NOT NULL DEFAULT false,
    "closed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Emergency_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EmergencyStep" (
    "entry" INTEGER NOT NULL,
    "emergencyId" TEXT NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "step" TEXT NOT NULL,
    "actor" TEXT,
    "until" DOUBLE PRECISION,
    "noticeBody" TEXT,

    CONSTRAINT "EmergencyStep_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "LockdownCall" (
    "id" TEXT NOT NULL,
    "entry" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "actor" TEXT NOT NULL,
    "relayedBy" TEXT,
    "evidenceBody" TEXT NOT NULL,
    "retracted" BOOLEAN NOT NULL DEFAULT false,
    "emergencyId" TEXT,

    CONSTRAINT "LockdownCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EmergencyReport" (
    "entry" INTEGER NOT NULL,
    "emergencyId" TEXT NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "actor" TEXT,
    "relayedBy" TEXT,
    "observedBody" TEXT NOT NULL,
    "confirmedBody" TEXT,
    "suspectedBody" TEXT,
    "interpretationsBody" TEXT,
    "hypothesesBody" TEXT,
    "review" INTEGER,

    CONSTRAINT "EmergencyReport_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "FeatureChallenge" (
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "actor" TEXT NOT NULL,
    "relayedBy" TEXT,
    "featureBody" TEXT NOT NULL,
    "approvalBody" TEXT NOT NULL,
    "until" DOUBLE PRECISION,
    "afterVote" BOOLEAN NOT NULL DEFAULT false,
    "motionId" TEXT,
    "finding" TEXT,

    CONSTRAINT "FeatureChallenge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FeatureChallengeStep" (
    "entry" INTEGER NOT NULL,
    "challengeId" TEXT NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "step" TEXT NOT NULL,
    "actor" TEXT,
    "relayedBy" TEXT,
    "until" DOUBLE PRECISION,
    "reasonBody" TEXT,

    CONSTRAINT "FeatureChallengeStep_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "Petition" (
    "id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "actor" TEXT NOT NULL,
    "relayedBy" TEXT,
    "titleBody" TEXT NOT NULL,
    "textBody" TEXT NOT NULL,
    "answeredAt" DOUBLE PRECISION,
    "answeredBy" TEXT,
    "outcome" TEXT,
    "answerBody" TEXT,
    "heldSince" DOUBLE PRECISION,

    CONSTRAINT "Petition_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Office" (
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "titleBody" TEXT NOT NULL,
    "powersBody" TEXT NOT NULL,
    "termDays" INTEGER NOT NULL,
    "abolished" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Office_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "OfficeTenure" (
    "serial" INTEGER NOT NULL,
    "office" TEXT NOT NULL,
    "entry" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "holder" TEXT NOT NULL,
    "since" DOUBLE PRECISION NOT NULL,
    "until" DOUBLE PRECISION,
    "closedAt" DOUBLE PRECISION,
    "closedHow" TEXT,
    "closedBy" TEXT,
    "reasonBody" TEXT,
    "handoffBody" TEXT,

    CONSTRAINT "OfficeTenure_pkey" PRIMARY KEY ("serial")
);

-- CreateTable
CREATE TABLE "OfficeOffer" (
    "id" TEXT NOT NULL,
    "entry" INTEGER NOT NULL,
    "office" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "offeredBy" TEXT NOT NULL,
    "lapses" DOUBLE PRECISION NOT NULL,
    "termDays" INTEGER,
    "keeps" TEXT,
    "noteBody" TEXT,
    "open" BOOLEAN NOT NULL DEFAULT true,

    CONSTRAINT "OfficeOffer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OfficeDecision" (
    "number" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "office" TEXT NOT NULL,
    "officer" TEXT NOT NULL,
    "relayedBy" TEXT,
    "textBody" TEXT NOT NULL,
    "verdict" TEXT,
    "checkedAt" DOUBLE PRECISION,
    "checker" TEXT,
    "checkRelayer" TEXT,
    "noteBody" TEXT,
    "answeredAt" DOUBLE PRECISION,
    "answerBody" TEXT,

    CONSTRAINT "OfficeDecision_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "Grant" (
    "number" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "type" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "issuer" TEXT,
    "issueRelayer" TEXT,
    "parentNumber" INTEGER,
    "scopes" TEXT NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,
    "uses" INTEGER,
    "used" INTEGER NOT NULL DEFAULT 0,
    "leasable" BOOLEAN NOT NULL DEFAULT false,
    "stage" INTEGER,
    "purposeBody" TEXT,
    "revokedAt" DOUBLE PRECISION,
    "revoker" TEXT,
    "revokeRelayer" TEXT,
    "reasonBody" TEXT,
    "stoppedAt" DOUBLE PRECISION,
    "stopChecker" TEXT,
    "stopRelayer" TEXT,
    "evidenceBody" TEXT,

    CONSTRAINT "Grant_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "GrantUse" (
    "entry" INTEGER NOT NULL,
    "first" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "number" INTEGER NOT NULL,
    "operation" TEXT NOT NULL,
    "relayedBy" TEXT,

    CONSTRAINT "GrantUse_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "Successor" (
    "holder" TEXT NOT NULL,
    "entry" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "days" INTEGER NOT NULL,
    "named" BOOLEAN NOT NULL,

    CONSTRAINT "Successor_pkey" PRIMARY KEY ("holder")
);

-- CreateTable
CREATE TABLE "HandoverStage" (
    "number" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "titleBody" TEXT NOT NULL,
    "criteriaBody" TEXT NOT NULL,
    "transferredBody" TEXT NOT NULL,
    "retainedBody" TEXT NOT NULL,
    "reversalBody" TEXT NOT NULL,
    "ballots" INTEGER NOT NULL,
    "days" INTEGER NOT NULL,
    "beganAt" DOUBLE PRECISION,
    "outcome" TEXT,
    "settledAt" DOUBLE PRECISION,
    "motionId" TEXT,
    "reasonBody" TEXT,

    CONSTRAINT "HandoverStage_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "RegisterResult" (
    "entry" INTEGER NOT NULL,
    "time" DOUBLE PRECISION NOT NULL,
    "actor" TEXT,
    "relayedBy" TEXT,
    "edition" INTEGER NOT NULL,
    "rows" TEXT NOT NULL,
    "advanced" INTEGER NOT NULL,
    "evidenceBody" TEXT,
    "number" INTEGER,
    "review" INTEGER,
    "publishedIn" INTEGER,

    CONSTRAINT "RegisterResult_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "RegisterRule" (
    "entry" INTEGER NOT NULL,
    "required" BOOLEAN NOT NULL,

    CONSTRAINT "RegisterRule_pkey" PRIMARY KEY ("entry")
);

-- CreateTable
CREATE TABLE "SignIn" (
    "id" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "way" TEXT NOT NULL,
    "coded" BOOLEAN NOT NULL,
    "offer" TEXT NOT NULL,
    "recoverySeed" TEXT,
    "startedAt" DOUBLE PRECISION NOT NULL,
    "provedAt" DOUBLE PRECISION NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,
    "address" TEXT NOT NULL,
    "browser" TEXT NOT NULL,

    CONSTRAINT "SignIn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PasswordReset" (
    "hash" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "PasswordReset_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Attempts" (
    "key" TEXT NOT NULL,
    "count" INTEGER NOT NULL,
    "until" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Attempts_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "SecondFactorRule" (
    "id" INTEGER NOT NULL,
    "entry" INTEGER NOT NULL,
    "required" BOOLEAN NOT NULL,

    CONSTRAINT "SecondFactorRule_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Claim_number_key" ON "Claim"("number");

-- CreateIndex
CREATE INDEX "Claim_inTrial_idx" ON "Claim"("inTrial");

-- CreateIndex
CREATE INDEX "Claim_struckIn_idx" ON "Claim"("struckIn");

-- CreateIndex
CREATE INDEX "ClaimStep_claimId_idx" ON "ClaimStep"("claimId");

-- CreateIndex
CREATE INDEX "ClaimStep_name_idx" ON "ClaimStep"("name");

-- CreateIndex
CREATE UNIQUE INDEX "ImpactEntry_number_key" ON "ImpactEntry"("number");

-- CreateIndex
CREATE INDEX "ImpactEntry_tier_idx" ON "ImpactEntry"("tier");

-- CreateIndex
CREATE INDEX "ImpactCheck_impactId_idx" ON "ImpactCheck"("impactId");

-- CreateIndex
CREATE UNIQUE INDEX "Emergency_number_key" ON "Emergency"("number");

-- CreateIndex
CREATE INDEX "Emergency_closed_idx" ON "Emergency"("closed");

-- CreateIndex
CREATE INDEX "EmergencyStep_emergencyId_idx" ON "EmergencyStep"("emergencyId");

-- CreateIndex
CREATE UNIQUE INDEX "LockdownCall_entry_key" ON "LockdownCall"("entry");

-- CreateIndex
CREATE INDEX "LockdownCall_emergencyId_time_idx" ON "LockdownCall"("emergencyId", "time");

-- CreateIndex
CREATE INDEX "EmergencyReport_emergencyId_entry_idx" ON "EmergencyReport"("emergencyId", "entry");

-- CreateIndex
CREATE UNIQUE INDEX "FeatureChallenge_number_key" ON "FeatureChallenge"("number");

-- CreateIndex
CREATE INDEX "FeatureChallenge_finding_idx" ON "FeatureChallenge"("finding");

-- CreateIndex
CREATE INDEX "FeatureChallenge_until_idx" ON "FeatureChallenge"("until");

-- CreateIndex
CREATE INDEX "FeatureChallengeStep_challengeId_idx" ON "FeatureChallengeStep"("challengeId");

-- CreateIndex
CREATE UNIQUE INDEX "Petition_number_key" ON "Petition"("number");

-- CreateIndex
CREATE INDEX "Petition_answeredAt_idx" ON "Petition"("answeredAt");

-- CreateIndex
CREATE INDEX "Petition_heldSince_idx" ON "Petition"("heldSince");

-- CreateIndex
CREATE INDEX "OfficeTenure_holder_idx" ON "OfficeTenure"("holder");

-- CreateIndex
CREATE INDEX "OfficeTenure_until_idx" ON "OfficeTenure"("until");

-- CreateIndex
CREATE UNIQUE INDEX "OfficeTenure_office_entry_key" ON "OfficeTenure"("office", "entry");

-- CreateIndex
CREATE INDEX "OfficeOffer_open_lapses_idx" ON "OfficeOffer"("open", "lapses");

-- CreateIndex
CREATE INDEX "OfficeDecision_office_number_idx" ON "OfficeDecision"("office", "number");

-- CreateIndex
CREATE INDEX "OfficeDecision_verdict_answeredAt_idx" ON "OfficeDecision"("verdict", "answeredAt");

-- CreateIndex
CREATE INDEX "Grant_holder_until_idx" ON "Grant"("holder", "until");

-- CreateIndex
CREATE INDEX "Grant_parentNumber_idx" ON "Grant"("parentNumber");

-- CreateIndex
CREATE INDEX "Grant_until_idx" ON "Grant"("until");

-- CreateIndex
CREATE INDEX "Grant_stoppedAt_revokedAt_idx" ON "Grant"("stoppedAt", "revokedAt");

-- CreateIndex
CREATE INDEX "GrantUse_number_entry_idx" ON "GrantUse"("number", "entry");

-- CreateIndex
CREATE UNIQUE INDEX "RegisterResult_number_key" ON "RegisterResult"("number");

-- CreateIndex
CREATE INDEX "SignIn_account_idx" ON "SignIn"("account");

-- CreateIndex
CREATE INDEX "SignIn_until_idx" ON "SignIn"("until");

-- CreateIndex
CREATE INDEX "PasswordReset_account_idx" ON "PasswordReset"("account");

-- CreateIndex
CREATE INDEX "Attempts_until_idx" ON "Attempts"("until");

-- CreateIndex
CREATE UNIQUE INDEX "Credential_identity_key" ON "Credential"("identity");

-- CreateIndex
CREATE INDEX "Credential_resetTo_idx" ON "Credential"("resetTo");

-- CreateIndex
CREATE INDEX "Body_owner_kind_idx" ON "Body"("owner", "kind");

-- CreateIndex
CREATE INDEX "View_what_entry_idx" ON "View"("what", "entry");

-- CreateIndex
CREATE INDEX "Session_owner_erasedAt_entry_idx" ON "Session"("owner", "erasedAt", "entry");

-- CreateIndex
CREATE INDEX "Motion_state_kind_idx" ON "Motion"("state", "kind");

-- CreateIndex
CREATE INDEX "Motion_entry_idx" ON "Motion"("entry");

-- CreateIndex
CREATE INDEX "Motion_revision_idx" ON "Motion"("revision");

-- AddForeignKey
ALTER TABLE "ClaimStep" ADD CONSTRAINT "ClaimStep_claimId_fkey" FOREIGN KEY ("claimId") REFERENCES "Claim"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImpactCheck" ADD CONSTRAINT "ImpactCheck_impactId_fkey" FOREIGN KEY ("impactId") REFERENCES "ImpactEntry"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EmergencyStep" ADD CONSTRAINT "EmergencyStep_emergencyId_fkey" FOREIGN KEY ("emergencyId") REFERENCES "Emergency"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LockdownCall" ADD CONSTRAINT "LockdownCall_emergencyId_fkey" FOREIGN KEY ("emergencyId") REFERENCES "Emergency"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EmergencyReport" ADD CONSTRAINT "EmergencyReport_emergencyId_fkey" FOREIGN KEY ("emergencyId") REFERENCES "Emergency"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FeatureChallengeStep" ADD CONSTRAINT "FeatureChallengeStep_challengeId_fkey" FOREIGN KEY ("challengeId") REFERENCES "FeatureChallenge"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Grant" ADD CONSTRAINT "Grant_parentNumber_fkey" FOREIGN KEY ("parentNumber") REFERENCES "Grant"("number") ON DELETE SET NULL ON UPDATE CASCADE;

