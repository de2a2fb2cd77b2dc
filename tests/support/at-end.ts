export const cleanUps = [];

/** Runs after the file's last test, before whatever was set up earlier is taken down. */
export const atEnd = (cleanUp) => cleanUps.push(cleanUp);
