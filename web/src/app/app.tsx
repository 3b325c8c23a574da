import "./shell.css";
import { Announcer } from "../ui/announcer";
import { Toasts } from "../ui/toasts";
import { words } from "../words/shell";
import { Gate } from "./gate";
import { Header } from "./header";
import { Notices } from "./notices";
import { Outlet } from "./outlet";

export function App() {
  return (
    <>
      <a class="skip-link button primary" href="#content">
        {words.skip}
      </a>
      <Header />
      <main id="content" tabIndex={-1}>
        <Gate>
          <Outlet />
        </Gate>
      </main>
      <Notices />
      <Toasts />
      <Announcer />
    </>
  );
}
