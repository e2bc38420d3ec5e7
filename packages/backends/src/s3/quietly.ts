const SWITCH = "AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED";

/**
 * The SDK's first client warns that later releases need a later Node, which is our concern and not a user's. Only this
 * variable stops that, and it is set for no longer than it takes to make the client.
 */
export function quietly<Client>(make: () => Client): Client {
  const earlier = process.env[SWITCH];
  process.env[SWITCH] = "true";
  try {
    return make();
  } finally {
    if (earlier === undefined) delete process.env[SWITCH];
    else process.env[SWITCH] = earlier;
  }
}
