import { createHash } from "node:crypto";
import { bundleViewer } from "@planwalk/page/bundle";
import type { PageReport } from "./report/report.ts";

/** One file that needs no other. Users' text is only in its data, and its policy lets nothing else run or load. */
export async function pageDocument(report: PageReport): Promise<string> {
  const { script, styles } = await bundleViewer();
  const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(styles)}">
<title>Plan</title>
<style>${styles}</style>
</head>
<body>
<noscript>This page needs JavaScript. planwalk show prints the same plan as text.</noscript>
<script type="application/json" id="report">${JSON.stringify(report).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
