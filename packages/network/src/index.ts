export { type Proxies, proxiesIn, proxyFor } from "./proxy.ts";
export { mayPass, type Retries, withRetries } from "./retries.ts";
export { type HttpRequest, type HttpResponse, type Route, send } from "./send.ts";
