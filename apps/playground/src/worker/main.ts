import type { Job } from "../messages.ts";
import { runJob } from "./job.ts";

/** Long enough to see each round go by. */
const PAUSE_MILLISECONDS = 1100;

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  runJob(data, {
    send: (reply) => postMessage(reply),
    pause: () => new Promise((resume) => setTimeout(resume, PAUSE_MILLISECONDS)),
  }).catch(reportError);
});
