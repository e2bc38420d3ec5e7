export interface Network {
  readonly width: 32 | 128;
  readonly address: bigint;
  readonly prefixLength: number;
}

/** The number that `groups` spell, most significant first; `undefined` if one is malformed or too large. */
function joinGroups(groups: readonly string[], radix: 10 | 16, bits: number): bigint | undefined {
  let total = 0n;
  for (const group of groups) {
    // Leading zeros never mean octal.
    const n = (radix === 10 ? /^\d+$/ : /^[\da-f]+$/i).test(group) ? Number.parseInt(group, radix) : Infinity;
    if (n >= 2 ** bits) return undefined;
    total = (total << BigInt(bits)) | BigInt(n);
  }
  return total;
}

function parseIPv4(text: string): bigint | undefined {
  const groups = text.split(".");
  return groups.length === 4 ? joinGroups(groups, 10, 8) : undefined;
}

function parseIPv6(text: string): bigint | undefined {
  const lastGroup = text.lastIndexOf(":") + 1;
  const embedded = parseIPv4(text.slice(lastGroup));
  const hex = embedded === undefined ? text : text.slice(0, lastGroup) + formatGroups(embedded, 2);
  const [before = [], after, extra] = hex.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const missing = 8 - before.length - (after?.length ?? 0);
  if (extra || (after ? missing < 1 : missing !== 0)) return undefined;
  return joinGroups([...before, ...new Array<string>(missing).fill("0"), ...(after ?? [])], 16, 16);
}

function formatGroups(address: bigint, count: number): string {
  const group = (at: number) => BigInt.asUintN(16, address >> BigInt((count - 1 - at) * 16));
  return Array.from({ length: count }, (_, at) => group(at).toString(16)).join(":");
}

export function sizeOf({ width, prefixLength }: Pick<Network, "width" | "prefixLength">): bigint {
  return 1n << BigInt(width - prefixLength);
}

/** Reads CIDR notation, and clears the bits after the prefix. */
export function parseNetwork(text: string): Network | undefined {
  const [, host = "", length] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const width = host.includes(":") ? 128 : 32;
  const address = width === 32 ? parseIPv4(host) : parseIPv6(host);
  const prefixLength = Number(length);
  if (address === undefined || prefixLength > width) return undefined;
  return { width, address: address - (address % sizeOf({ width, prefixLength })), prefixLength };
}

/** An IPv6 address under ::ffff:0:0/96 counts as the IPv4 address that it holds. */
export function isIPv4({ width, address }: Pick<Network, "width" | "address">): boolean {
  return width === 32 || address >> 32n === 0xffffn;
}

export function formatAddress(host: Pick<Network, "width" | "address">): string {
  if (isIPv4(host)) return formatIPv4(Number(BigInt.asUintN(32, host.address)));
  const full = formatGroups(host.address, 8);
  const [longest] = [...full.matchAll(/(?:^|:)0(?::0)+(?::|$)/g)].sort((a, b) => zerosIn(b[0]) - zerosIn(a[0]));
  return longest ? `${full.slice(0, longest.index)}::${full.slice(longest.index + longest[0].length)}` : full;
}

function formatIPv4(address: number): string {
  return `${address >>> 24}.${(address >>> 16) & 255}.${(address >>> 8) & 255}.${address & 255}`;
}

function zerosIn(run: string): number {
  return run.replaceAll(":", "").length;
}

export function formatNetwork(network: Network): string {
  const hidden = isIPv4(network) ? network.width - 32 : 0;
  return `${formatAddress(network)}/${Math.max(0, network.prefixLength - hidden)}`;
}
