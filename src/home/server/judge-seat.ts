export { JudgeManager as JudgeSeat } from "./judge-manager.ts";
