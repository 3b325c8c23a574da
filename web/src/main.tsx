import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/app";
import { applyAppearance } from "./app/preferences";
import { followLinks } from "./app/router";
import { loadPreferencesOnSignIn } from "./app/saved-preferences";
import { connectToSite } from "./app/site";

applyAppearance();
loadPreferencesOnSignIn();
connectToSite();
followLinks();
const root = document.getElementById("app");
if (root) render(<App />, root);
