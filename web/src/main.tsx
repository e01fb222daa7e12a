import "./shell/tokens.css";
import "./shell/base.css";
import "./ui/ui.css";
import { render } from "preact";
import { App } from "./shell/App.tsx";

render(<App />, document.body);
