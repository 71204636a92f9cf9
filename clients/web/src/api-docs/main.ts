// The page at `/docs`: Swagger UI for the routes, and our own guide to the sockets.

import { render } from "lit";
import { type Contract, socketGuide } from "./sockets";

interface React {
  useEffect: (effect: () => void, dependencies: []) => void;
  createElement: (component: unknown, properties: unknown) => unknown;
}

interface Answer {
  status: number;
  url: string;
  body: { token: string };
}

// The server sends Swagger UI as a script of its own, from the Python package that has it.
declare function SwaggerUIBundle(options: object): {
  preauthorizeApiKey: (scheme: string, token: string) => void;
};

// Each token's field asks for the focus, so the last would get it. The first is the player's.
const focusFirstToken = {
  wrapComponents: {
    authorizationPopup:
      (popup: unknown, { React }: { React: React }) =>
      (properties: unknown) => {
        React.useEffect(
          () => document.querySelector<HTMLElement>(".auth-container :is(input, button)")?.focus(),
          [],
        );
        return React.createElement(popup, properties);
      },
  },
};

const ui = SwaggerUIBundle({
  url: new URL("openapi.json", location.href).href,
  dom_id: "#routes",
  deepLinking: true,
  displayOperationId: true,
  plugins: [focusFirstToken],
  tryItOutEnabled: true,
  // The default sends the document's address to a validator on another host.
  validatorUrl: null,
  responseInterceptor(answer: Answer) {
    if (answer.status === 201 && answer.url.endsWith("/v1/players"))
      ui.preauthorizeApiKey("player", answer.body.token);
    return answer;
  },
});

void fetch("asyncapi.json").then(async (response) => {
  render(socketGuide((await response.json()) as Contract), document.getElementById("sockets") as HTMLElement);
});
