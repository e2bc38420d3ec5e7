import type { InstallEvent } from "@planwalk/workspace";
import type { View } from "./view.ts";

const PAUSE_MILLISECONDS = 2000;

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

/** Says what is being fetched and who signed it, and every few seconds how far a download has come. */
export function installProgress(
  view: Pick<View, "line" | "event" | "log">,
  now = Date.now,
): (event: InstallEvent) => void {
  const lastSaid = new Map<string, number>();
  function say(subject: string, words: string): void {
    lastSaid.set(subject, now());
    view.line(`${subject}: ${words}`);
    view.event("log", `${subject}: ${words}`);
  }

  return (event) => {
    if (event.type === "request") return view.log?.(`GET ${event.url}: ${event.answer}`);
    const { subject } = event;
    if (event.type === "downloading") {
      if (now() - (lastSaid.get(subject) ?? 0) < PAUSE_MILLISECONDS) return;
      return say(subject, `${megabytes(event.received)}${event.total ? ` of ${megabytes(event.total)}` : ""} MB`);
    }
    const version = event.version ? ` ${event.version}` : "";
    if (event.type === "fetching") return say(subject, `fetching${version}...`);
    say(subject, `installed${version}${event.signedBy ? `, signed by key ${event.signedBy}` : ""}`);
  };
}

/** Ends an `init`, with the providers' versions by source. */
export function showReady(view: View, versions: Readonly<Record<string, string>>, message: string): void {
  for (const [source, version] of Object.entries(versions)) {
    view.line(`Using ${source} ${version}`);
    view.event("log", `Using ${source} ${version}`);
  }
  view.line(message, "success");
  view.event("init_output", message, { message_code: "output_init_success_message" });
}
