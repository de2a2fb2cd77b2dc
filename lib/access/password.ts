export const PASSWORD_LENGTH = { least: 12, most: 256 };
