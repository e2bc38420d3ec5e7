/** Large libraries that most runs never use. Together they are more than half of the code. */
const LIBRARIES = /^(ssh2|re2js|yaml|bcryptjs|@exodus\/bytes\/.*)$/;

/**
 * Keeps each of those in a file of its own. A static import of one gets a stand-in that loads the file when a name is
 * first read, so the packages need no asynchronous loading for it.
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
