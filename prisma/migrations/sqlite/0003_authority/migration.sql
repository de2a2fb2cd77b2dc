-- AlterTable
ALTER TABLE "ErratumReport" ADD COLUMN "takenBy" TEXT;

-- CreateTable
CREATE TABLE "RegisterResult" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "time" REAL NOT NULL,
    "actor" TEXT,
    "relayedBy" TEXT,
    "edition" INTEGER NOT NULL,
    "rows" TEXT NOT NULL,
    "advanced" INTEGER NOT NULL,
    "evidenceBody" TEXT,
    "number" INTEGER,
    "review" INTEGER,
    "publishedIn" INTEGER
);

-- CreateTable
CREATE TABLE "RegisterRule" (
    "entry" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "required" BOOLEAN NOT NULL
);

-- CreateIndex
CREATE UNIQUE INDEX "RegisterResult_number_key" ON "RegisterResult"("number");

