import type { AuthClient, JWTInput } from "google-auth-library";
import { type Exchange, headerEntries } from "../remote/exchange.ts";
import { jsonIn } from "../remote/json-in.ts";
import { explainAbsence } from "../remote/optional-sdk.ts";
import { BadSetting, type Surroundings } from "../settings/kind.ts";
import { contentOf, type Settings } from "./settings.ts";

/** The headers that say who asks. They are asked for before each request, since a token expires. */
export type Authorize = () => Promise<Readonly<Record<string, string>>>;

const STORAGE_SCOPE = "https://www.googleapis.com/auth/devstorage.read_write";
const IMPERSONATING_SCOPE = "https://www.googleapis.com/auth/cloud-platform";

/** A token, then the given credentials, then Google's application default credentials. */
export function authorizerOf(
  settings: Settings,
  surroundings: Surroundings,
  exchange: Exchange,
  scope = STORAGE_SCOPE,
): Authorize {
  const { access_token: token, impersonate_service_account: account } = settings;
  if (token && !account) return async () => ({ authorization: `Bearer ${token.trim()}` });
  const credentials = token ? undefined : givenCredentials(settings, surroundings);

  async function connect(): Promise<AuthClient> {
    const sdk = await import("google-auth-library").catch(explainAbsence("google-auth-library"));
    const transporterOptions = { fetchImplementation: fetchThrough(exchange) };
    const clientOptions = { transporterOptions };
    const scopes = [account ? IMPERSONATING_SCOPE : scope];
    const sourceClient = token
      ? new sdk.OAuth2Client({ ...clientOptions, credentials: { access_token: token.trim() } })
      : await new sdk.GoogleAuth({ credentials, scopes, clientOptions }).getClient();
    if (sourceClient instanceof sdk.BaseExternalAccountClient) {
      // biome-ignore lint/complexity/useLiteralKeys: the library passes no options on to its exchange of OIDC tokens.
      Object.assign(sourceClient["stsCredential"]["transporter"].defaults, transporterOptions);
    }
    if (!account) return sourceClient;
    const delegates = settings.impersonate_service_account_delegates?.map(
      (name) => `projects/-/serviceAccounts/${name}`,
    );
    return new sdk.Impersonated({ sourceClient, targetPrincipal: account, delegates, targetScopes: [scope] });
  }

  let client: AuthClient | undefined;
  return async () => {
    client ??= await connect();
    return Object.fromEntries(await client.getRequestHeaders());
  };
}

function givenCredentials(settings: Settings, surroundings: Surroundings): JWTInput | undefined {
  const given = settings.credentials || surroundings.env.GOOGLE_APPLICATION_CREDENTIALS;
  if (!given) return undefined;
  const json = jsonIn<JWTInput>(contentOf(given, surroundings));
  if (!json) throw new BadSetting("credentials", "or its variable must be JSON, or name a file of JSON");
  return json;
}

/** So that tokens are fetched by the same rules for proxies and trust as everything else. */
function fetchThrough(exchange: Exchange): typeof fetch {
  return async (address, { method, headers, body } = {}) => {
    const request = new Request(address, { method, headers, body });
    const reply = await exchange({
      url: new URL(request.url),
      method: request.method,
      headers: Object.fromEntries(request.headers),
      body: body ? await request.text() : undefined,
    });
    return new Response(reply.body.toString() || null, { status: reply.status, headers: headerEntries(reply) });
  };
}
