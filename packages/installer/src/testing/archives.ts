import { gzipSync } from "node:zlib";
import { Header } from "tar";
import { ZipFile } from "yazl";

export async function zipOf(files: Readonly<Record<string, string>>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, text] of Object.entries(files)) zip.addBuffer(Buffer.from(text), name, { mode: 0o100755 });
  zip.end();
  const chunks: Buffer[] = [];
  for await (const chunk of zip.outputStream) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks);
}

export type TarEntry = readonly [path: string, text: string, link?: "SymbolicLink" | "Link"];

/** Written block by block, so that it can hold names that a careful tool would not write. */
export function tarGzOf(entries: readonly TarEntry[]): Buffer {
  const blocks = entries.flatMap(([path, text, link]) => {
    const content = Buffer.from(link ? "" : text);
    const header = Buffer.alloc(512);
    new Header({ path, type: link ?? "File", linkpath: link && text, size: content.length, mode: 0o644 }).encode(
      header,
    );
    return [header, content, Buffer.alloc(-content.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]));
}
