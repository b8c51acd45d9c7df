/** After decompression. */
export const MAX_FILE_BYTES = 4 * 1024 ** 3;
export const MAX_NESTING = 100;
/** Room for one bug with the largest attachment, in base64. */
export const MAX_RECORD_LENGTH = 150 * 1024 ** 2;
/** A text file holds one report. */
export const MAX_REPORT_LENGTH = 5 * 1024 ** 2;
