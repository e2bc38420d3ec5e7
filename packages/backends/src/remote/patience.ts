/** How long a server may be silent. */
export const PATIENCE_SECONDS = 120;
