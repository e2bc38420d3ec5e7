import { once } from "node:events";
import type { Socket } from "node:net";
import { resolve, sep } from "node:path";
import type { Readable } from "node:stream";
import type { Protocol } from "../wire/methods.ts";
import type { Credentials } from "./certificate.ts";
import type { Environment } from "./child.ts";

export interface Handshake {
  readonly protocol: Protocol;
  readonly address: { readonly path: string } | { readonly host: string; readonly port: number };
  /** In base64. */
  readonly certificate: string;
}

/** No secret: it only tells the executable that it was not started by hand. */
export const MAGIC_COOKIE = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";

export function handshakeEnvironment(credentials: Credentials | undefined): Environment {
  return {
    TF_PLUGIN_MAGIC_COOKIE: MAGIC_COOKIE,
    PLUGIN_PROTOCOL_VERSIONS: "5,6",
    PLUGIN_MIN_PORT: "10000",
    PLUGIN_MAX_PORT: "25000",
    PLUGIN_CLIENT_CERT: credentials?.cert,
  };
}

/** By default a provider logs everything, which doubles the cost of a call. */
export function silentEnvironment(providerType: string): Environment {
  return {
    TF_LOG_SDK: "off",
    // Unless told by name, a part of the SDK still builds each line before it drops it.
    TF_LOG_SDK_PROTO: "off",
    TF_LOG_SDK_FRAMEWORK: "off",
    TF_LOG_SDK_HELPER_SCHEMA: "off",
    TF_LOG_SDK_MUX: "off",
    [`TF_LOG_PROVIDER_${providerType.replaceAll("-", "_").toUpperCase()}`]: "off",
  };
}

/** Whatever follows the line is thrown away. */
export function firstLine(stream: Readable): Promise<string> {
  return new Promise((resolve) => {
    let text = "";
    stream.on("data", function collect(chunk: Buffer) {
      text += chunk;
      if (!text.includes("\n") && text.length < 65_536) return;
      stream.off("data", collect);
      resolve(text.split("\n", 1)[0]?.trim() ?? "");
    });
  });
}

/** A string says what is wrong with the line. */
export function parseHandshake(line: string): Handshake | string {
  const [core, version = "", network, address = "", transport, certificate = ""] = line.split("|");
  if (core !== "1" || !/^\d+$/.test(version)) {
    return `is not a provider: it printed ${JSON.stringify(line.slice(0, 80))} where a handshake was due`;
  }
  const protocol = Number(version);
  if ((protocol !== 5 && protocol !== 6) || transport !== "grpc") {
    return `speaks plugin protocol ${version} over ${transport ?? "net/rpc"}, and Planwalk speaks 5 and 6 over grpc`;
  }
  if (network === "unix") return { protocol, address: { path: address }, certificate };
  const [, host, port] = /^\[?(127(?:\.\d+){3}|::1|localhost)\]?:(\d{1,5})$/.exec(address) ?? [];
  if (network !== "tcp" || !host) return "listens on neither a Unix socket nor the loopback interface";
  return { protocol, address: { host, port: Number(port) }, certificate };
}

export function isInFolder({ address }: Handshake, folder: string | undefined): boolean {
  return folder !== undefined && "path" in address && resolve(address.path).startsWith(resolve(folder) + sep);
}

export async function dial({ address, certificate }: Handshake, credentials: Credentials | undefined): Promise<Socket> {
  if (!credentials) {
    const socket = (await import("node:net")).connect(address);
    await once(socket, "connect");
    return socket.setNoDelay();
  }
  const [{ connect }, { X509Certificate }] = await Promise.all([import("node:tls"), import("node:crypto")]);
  const ca = new X509Certificate(Buffer.from(certificate, "base64")).toString();
  const socket = connect({ ...address, ...credentials, ca, servername: "localhost", ALPNProtocols: ["h2"] });
  await once(socket, "secureConnect");
  return socket.setNoDelay();
}
