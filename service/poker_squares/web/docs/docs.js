const ui = SwaggerUIBundle({
  url: new URL("openapi.json", location).href,
  dom_id: "#routes",
  deepLinking: true,
  displayOperationId: true,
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
