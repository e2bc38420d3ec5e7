import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { memoryState, openWorkspace, type ProviderFactory, type StateStore } from "@planwalk/workspace";

const files = {
  "main.tf": `
    variable "servers" { type = set(string) }
    resource "fleet_server" "all" {
      for_each = var.servers
      name     = each.key
    }
    output "ids" { value = { for name, server in fleet_server.all : name => server.id } }
  `,
};

/**
 * `POST /TEAM?server=a&server=b` applies and answers with one JSON line for each event, then the result.
 * `DELETE /TEAM` cancels that team's apply, and so does hanging up.
 */
export function deploymentService(fleet: ProviderFactory): Server {
  const states = new Map<string, StateStore>();
  const running = new Map<string, AbortController>();

  async function deploy(team: string, servers: string[], response: ServerResponse, signal: AbortSignal) {
    const send = (message: object) => response.write(`${JSON.stringify(message)}\n`);
    const state = states.get(team) ?? memoryState();
    states.set(team, state);

    await using workspace = await openWorkspace({ files, state, providers: { fleet }, env: {} });
    const plan = await workspace.plan({ variables: { servers }, signal });
    const result = await workspace.apply(plan, { signal, onEvent: send });
    const problems = [...plan.diagnostics, ...result.diagnostics].map(({ summary }) => summary);
    const stored = result.state?.instances().map(({ address }) => address);
    send({ type: "result", status: result.status, stored, outputs: result.state?.outputs, problems });
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    const { pathname: team, searchParams } = new URL(request.url ?? "/", "http://localhost");
    if (request.method === "DELETE") {
      response.statusCode = running.has(team) ? 202 : 404;
      running.get(team)?.abort();
    } else if (request.method !== "POST") response.statusCode = 405;
    else if (running.has(team)) response.statusCode = 409;
    else {
      const cancel = new AbortController();
      running.set(team, cancel);
      response.on("close", () => cancel.abort()).setHeader("content-type", "application/x-ndjson");
      await deploy(team, searchParams.getAll("server"), response, cancel.signal).finally(() => running.delete(team));
    }
    response.end();
  }

  return createServer((request, response) => handle(request, response).catch((thrown) => response.destroy(thrown)));
}
