INSERT INTO "Head" ("id", "size", "time", "frontier", "checkpoint", "kinds", "shown", "hidden", "unscrubbed")
VALUES (1, 0, 0, '', '', '', 0, 0, false);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN RAISE EXCEPTION 'The log is append-only.'; END
$$;

CREATE TRIGGER "Entry_append_only" BEFORE UPDATE OR DELETE OR TRUNCATE ON "Entry"
FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
