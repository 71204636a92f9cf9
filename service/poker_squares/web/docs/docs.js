import { fill } from "../dom.js";
import { socketGuide } from "./sockets.js";

// Each token's field asks for the focus, so the last would get it. The first is the player's.
const focusFirstToken = {
  wrapComponents: {
    authorizationPopup:
      (Popup, { React }) =>
      (props) => {
        React.useEffect(() => document.querySelector(".auth-container :is(input, button)").focus(), []);
        return React.createElement(Popup, props);
      },
  },
};

const ui = SwaggerUIBundle({
  url: new URL("openapi.json", location).href,
  dom_id: "#routes",
  deepLinking: true,
  displayOperationId: true,
  plugins: [focusFirstToken],
  tryItOutEnabled: true,
  // The default sends the document's address to a validator on another host.
  validatorUrl: null,
  responseInterceptor(response) {
    if (response.status === 201 && response.url.endsWith("/v1/players")) {
      ui.preauthorizeApiKey("player", response.body.token);
    }
    return response;
  },
});

const contract = await fetch("asyncapi.json");
fill(document.getElementById("sockets"), socketGuide(await contract.json()));
