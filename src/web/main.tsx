import { effect } from "@preact/signals";
import { render } from "preact";
import { Page } from "./page.tsx";
import { App, AppContext } from "./state/app.ts";

const app = new App();
app.resume();
effect(() => {
  document.documentElement.dataset.theme = app.settings.value.theme;
});
render(
  <AppContext.Provider value={app}>
    <Page />
  </AppContext.Provider>,
  document.body,
);
