// A real OpenID Connect provider on loopback: node provider.js PORT REDIRECT_URI

import Provider from "oidc-provider";

const [port, redirect] = process.argv.slice(2);
const provider = new Provider(`http://127.0.0.1:${port}`, {
  clients: [{ client_id: "poker", client_secret: "client-secret-of-the-tests", redirect_uris: [redirect] }],
  claims: { openid: ["sub"], profile: ["name"] },
  pkce: { required: () => true },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: "Ada Lovelace" }) }),
});
provider.listen(Number(port), "127.0.0.1", () => console.log("Listening"));
