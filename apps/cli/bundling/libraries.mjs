import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { appDir, distDir } from "./output.mjs";

/** Large libraries that most runs never use. Together they are more than half of the code. */
const LIBRARIES =
  /^(pg|@aws-sdk\/.*|@azure\/.*|google-auth-library|node-forge|undici|@peculiar\/x509|micro-key-producer\/.*|openpgp|tar|yauzl|ssh2|re2js|fflate|js-yaml|bcryptjs|@noble\/hashes\/(sha2|legacy)\.js|@exodus\/bytes\/(base64|multi-byte|single-byte)\.js)$/;

/**
 * Keeps each of those in a file of its own. A static import of one gets a stand-in that loads the file when a name is
 * first read, so the packages need no asynchronous loading for it. A default import gets the stand-in itself, which cannot be called.
 */
export function separateLibraries() {
  const entryPoints = {};
  const plugin = {
    name: "separate-libraries",
    setup({ onResolve, onLoad, resolve }) {
      onResolve({ filter: LIBRARIES }, async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData) return undefined;
        const resolved = await resolve(path, { kind, resolveDir, pluginData: "resolving" });
        if (resolved.errors.length > 0) return { errors: resolved.errors };
        const name = `libraries/${path.replace(/^@|\.js$/g, "").replaceAll("/", "-")}`;
        entryPoints[name] = resolved.path;
        return { path: name, namespace: "library" };
      });
      // The proxy is the prototype, because esbuild copies a CommonJS module's own properties but keeps its prototype.
      onLoad({ filter: /./, namespace: "library" }, ({ path }) => ({
        contents: `let library;
          const load = () => (library ??= require([__dirname, "${path}.cjs"].join("/")));
          module.exports = Object.create(new Proxy({}, { get: (_, name) => (name === "__esModule" ? undefined : load()[name]) }));`,
      }));
    },
  };
  return { plugin, entryPoints };
}

/** Libraries change only with the lock file or the build, and take most of its time. So each starts with a stamp. */
export function staleLibraries(entryPoints) {
  const inputs = ["../../pnpm-lock.yaml", "build.mjs", "bundling/licences.mjs"].map((name) =>
    readFileSync(join(appDir, name)),
  );
  const stamp = `// ${createHash("sha256").update(Buffer.concat(inputs)).digest("hex")}`;
  const isFresh = (path) => existsSync(path) && readFileSync(path).toString("latin1", 0, stamp.length) === stamp;
  const stale = Object.entries(entryPoints).filter(([name]) => !isFresh(join(distDir, `${name}.cjs`)));
  return { entryPoints: Object.fromEntries(stale), banner: { js: stamp } };
}
