-- AlterTable
ALTER TABLE "ErratumReport" ADD COLUMN "takenBy" TEXT;

