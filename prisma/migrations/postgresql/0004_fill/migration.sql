-- These are filled from the entries that a site has already, when it is next opened.
INSERT INTO "Unfilled" ("table") SELECT 'OfficeTenure' FROM "Head" WHERE "size" > 0;
