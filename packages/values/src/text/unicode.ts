const MAY_COMPOSE = /[\u0300-\uffff]/;
const MAY_CLUSTER = /\r|[\u0300-\uffff]/;

let segmenter: Intl.Segmenter | undefined;

export function normalized(text: string): string {
  return MAY_COMPOSE.test(text) ? text.normalize("NFC") : text;
}

/** Since Unicode 15.1 a virama joins two consonants into one cluster; Terraform is on 15.0. Thai and Lao AM do join. */
function splitJoinedConsonants(cluster: string): string[] {
  return cluster.split(/(?<=[\p{Mn}\u200d])(?![\u0e33\u0eb3])(?=\p{Lo})/u);
}

/** V8 copies the whole input for each segment, so long text is cut up a window at a time. */
const WINDOW = 256;

/** The characters of `text` as a reader sees them. */
export function graphemes(text: string): string[] {
  if (!MAY_CLUSTER.test(text)) return text.split("");
  segmenter ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  const clusters: string[] = [];
  let start = 0;
  let size = WINDOW;
  while (start < text.length) {
    const found = Array.from(segmenter.segment(text.slice(start, start + size)), (part) => part.segment);
    // The window may end inside a surrogate pair, which puts its last two clusters in doubt.
    const certain = start + size < text.length ? found.slice(0, -2) : found;
    for (const cluster of certain) {
      for (const part of cluster.length > 2 ? splitJoinedConsonants(cluster) : [cluster]) clusters.push(part);
      start += cluster.length;
    }
    size = certain.length === 0 ? size * 2 : WINDOW;
  }
  return clusters;
}

export function graphemeCount(text: string): number {
  return MAY_CLUSTER.test(text) ? graphemes(text).length : text.length;
}
