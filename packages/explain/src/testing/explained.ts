import { savedAndLoaded } from "../../../engine/src/testing/project.ts";
import { explainPlan } from "../explainer.ts";

/** Plans, and gives ways to ask about that plan as another process would have it. */
export async function explained(project, options) {
  const { plan, diagnostics } = await project.plan(options);
  if (!plan || plan.errored) throw new Error(diagnostics.map(({ detail }) => detail).join("\n"));
  const explainer = explainPlan(project.config, savedAndLoaded(plan), project.host);
  const links = async (address) => (await explainer.why(address)).value.links;
  return {
    ...explainer,
    plan,
    links,
    /** The kind and subject of each link that nothing else causes. */
    roots: async (address) =>
      (await links(address))
        .flatMap(({ kind, subject, because }) => (because.length === 0 ? `${kind} ${subject}` : []))
        .sort(),
  };
}
