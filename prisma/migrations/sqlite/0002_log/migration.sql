INSERT INTO "Head" ("id", "size", "time", "frontier", "checkpoint", "kinds", "shown", "hidden", "unscrubbed")
VALUES (1, 0, 0, x'', '', '', 0, 0, false);

CREATE TRIGGER "Entry_no_update" BEFORE UPDATE ON "Entry"
BEGIN SELECT RAISE(ABORT, 'The log is append-only.'); END;

CREATE TRIGGER "Entry_no_delete" BEFORE DELETE ON "Entry"
BEGIN SELECT RAISE(ABORT, 'The log is append-only.'); END;

-- INSERT OR REPLACE removes a row without firing its delete trigger.
CREATE TRIGGER "Entry_no_replace" BEFORE INSERT ON "Entry"
WHEN EXISTS (SELECT 1 FROM "Entry" WHERE "index" = NEW."index")
BEGIN SELECT RAISE(ABORT, 'The log is append-only.'); END;
