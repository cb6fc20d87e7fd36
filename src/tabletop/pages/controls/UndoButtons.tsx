export { UndoButtons } from "../../../ui/autosave/UndoButtons.tsx";
