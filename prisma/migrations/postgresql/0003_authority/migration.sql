-- AlterTable
ALTER TABLE "ErratumReport" ADD COLUMN     "takenBy" TEXT;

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

-- CreateIndex
CREATE UNIQUE INDEX "RegisterResult_number_key" ON "RegisterResult"("number");

