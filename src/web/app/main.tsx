import { effect } from "@preact/signals";
import { render } from "preact";
import { Page } from "./page.tsx";
import { App, AppContext } from "../play/play.ts";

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
