// How Changesets words a changelog. All packages have one version, so neither commits nor their dependencies are news.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.trim().replaceAll("\n", "\n  ")}`,
  getDependencyReleaseLine: async () => "",
};
