/** In pixels, for a monospaced font. The worker lays the graph out and cannot measure the page's text. */
export const BOX = { fontSize: 12.5, character: 7.6, line: 21, padding: 11, signColumns: 2 } as const;
