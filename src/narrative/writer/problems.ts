import { describeFinding, type Finding } from "../../text/findings.ts";
import { element, setText } from "../view/dom.ts";
import { say } from "./words.ts";

/** The story's errors, or word that the server has stopped. */
export class Problems {
  readonly element = Object.assign(element("pre", "problems"), { role: "alert", tabIndex: 0, hidden: true });

  show(findings: Finding[]): void {
    const errors = findings.filter(({ severity }) => severity === "error");
    this.element.hidden = errors.length === 0;
    setText(this.element, errors.length > 0 ? [say("problems"), ...errors.map(describeFinding)].join("\n") : "");
  }

  showStopped(): void {
    this.element.hidden = false;
    setText(this.element, say("stopped"));
  }
}
