export interface Network {
  readonly width: 32 | 128;
  readonly address: bigint;
  readonly prefixLength: number;
}

/** Leading zeros never mean octal. */
function parseIPv4(text: string): bigint | undefined {
  const octets = /^(\d+)\.(\d+)\.(\d+)\.(\d+)$/.exec(text)?.slice(1).map(Number);
  return octets?.every((octet) => octet < 256)
    ? BigInt(octets.reduce((total, octet) => total * 256 + octet))
    : undefined;
}

function parseIPv6(text: string): bigint | undefined {
  const lastGroup = text.lastIndexOf(":") + 1;
  const embedded = parseIPv4(text.slice(lastGroup));
  const hex = embedded === undefined ? text : text.slice(0, lastGroup) + formatGroups(embedded, 2);
  const [before = [], after, extra] = hex.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const missing = 8 - before.length - (after?.length ?? 0);
  if (extra || (after ? missing < 1 : missing !== 0)) return undefined;
  const groups = [...before, ...new Array<string>(missing).fill("0"), ...(after ?? [])];
  if (!groups.every((group) => /^0*[\da-f]{1,4}$/i.test(group))) return undefined;
  return groups.reduce((total, group) => (total << 16n) | BigInt(`0x${group}`), 0n);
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
  const { 1: host = "", 2: length } = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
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
