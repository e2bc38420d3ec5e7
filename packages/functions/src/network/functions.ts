import { FunctionError } from "@planwalk/hcl";
import { listType, stringType, stringValue } from "@planwalk/values";
import { stringList } from "../collections/shape.ts";
import { define, type Input } from "../signature/define.ts";
import { asText, bigInteger, integer } from "../signature/inputs.ts";
import { formatAddress, formatNetwork, isIPv4, type Network, parseNetwork, sizeOf } from "./address.ts";

const prefix: Input<Network> = {
  name: "prefix",
  type: stringType,
  read(argument, index) {
    const network = parseNetwork(asText(argument, index));
    if (!network) throw new FunctionError("expected a network such as 10.0.0.0/16 or 2001:db8::/32", index);
    return network;
  },
};

const magnitude = (n: bigint) => (n < 0n ? -n : n);

/** Sets bits of the network's address. Terraform checks only the low 64 bits of a number, so any may arrive here. */
function withBits(network: Network, bits: bigint): Network {
  const address = magnitude(network.address | bits);
  if (address >> BigInt(network.width) > 0n) throw new FunctionError("the number does not fit in an address");
  return { width: network.width, address, prefixLength: network.prefixLength };
}

function extended(network: Network, newBits: number, argumentIndex?: number): Network {
  const prefixLength = network.prefixLength + newBits;
  if (prefixLength < 0 || prefixLength > network.width) {
    throw new FunctionError(`the new prefix must be from 0 to ${network.width} bits long`, argumentIndex);
  }
  return { width: network.width, address: network.address, prefixLength };
}

export const cidrhost = define({
  inputs: [prefix, bigInteger("hostnum")],
  returns: stringType,
  call(network, host) {
    const size = sizeOf(network);
    if (host < 0n ? host < -size : BigInt.asIntN(64, host) >= size) {
      throw new FunctionError("the network is too small to have a host of that number");
    }
    // For an IPv4 network in IPv6 form, Terraform counts in the first 32 bits instead of the last.
    const shift = isIPv4(network) ? BigInt(network.width - 32) : 0n;
    return stringValue(formatAddress(withBits(network, (host < 0n ? size + host : host) << shift)));
  },
});

export const cidrnetmask = define({
  inputs: [prefix],
  returns: stringType,
  call(network) {
    if (!isIPv4(network)) throw new FunctionError("only an IPv4 network has a netmask");
    return stringValue(formatAddress({ ...network, address: (1n << BigInt(network.width)) - sizeOf(network) }));
  },
});

export const cidrsubnet = define({
  inputs: [prefix, integer("newbits"), bigInteger("netnum")],
  returns: stringType,
  call(network, newBits, position) {
    const subnet = extended(network, newBits);
    if (newBits >= 0 && BigInt.asUintN(64, magnitude(position)) >> BigInt(newBits) > 0n) {
      throw new FunctionError("the new bits are too few for a subnet of that number");
    }
    return stringValue(formatNetwork(withBits(subnet, position * sizeOf(subnet))));
  },
});

export const cidrsubnets = define({
  inputs: [prefix],
  rest: integer("newbits"),
  returns: listType(stringType),
  call(network, extensions) {
    const isRefused = network.address === 0n || (network.width === 128 && isIPv4(network));
    if (isRefused && extensions.length > 0) {
      throw new FunctionError("a network at address zero, or an IPv4 one in IPv6 form, cannot be divided", 1);
    }
    const end = network.address + sizeOf(network);
    let free = network.address;
    const subnets = extensions.map((newBits, at) => {
      if (newBits < 1 || newBits > 32) throw new FunctionError("a prefix can grow by 1 to 32 bits", at + 1);
      const subnet = extended(network, newBits, at + 1);
      const size = sizeOf(subnet);
      const address = ((free + size - 1n) / size) * size;
      free = address + size;
      if (free > end) throw new FunctionError("the network has no room left for this subnet", at + 1);
      return formatNetwork({ ...subnet, address });
    });
    return stringList(subnets);
  },
});
