/** The caller names the fields that the service's published API gives, each as optional. */
export function jsonIn<Fields extends object>(text: string | Buffer): Partial<Fields> | undefined {
  try {
    const json = JSON.parse(text.toString());
    return typeof json === "object" && json !== null ? json : undefined;
  } catch {
    // The parser's own message would quote the text, which may hold a secret.
    return undefined;
  }
}
