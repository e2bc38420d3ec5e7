export { type Authorities, authoritiesIn, certificatesOf } from "./authorities.ts";
export { PATIENT_DIALLING, type Route } from "./connect.ts";
export { type Proxies, proxiesIn, proxyFor } from "./proxy.ts";
export { isBusy, mayPass, type Retries, ServerBusy, withRetries } from "./retries.ts";
export { type HttpRequest, type HttpResponse, send } from "./send.ts";
