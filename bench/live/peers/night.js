import { sample } from "./program.js";

const HOST_ONLY = ["next", "add-time", "announce", "rule", "unlock"];
const CAPTAIN_ONLY = ["edit", "hand-in"];

export function mayCommand({ role, phone }, { type }) {
  if (HOST_ONLY.includes(type)) return role === "host";
  return role === "player" && (phone === 0 || !CAPTAIN_ONLY.includes(type));
}

export function groupsOf({ role, team }) {
  return role === "player" ? ["all", "phones", `team ${team}`] : ["all", "staff", role];
}

/** A room's state in memory, for the peers that only carry messages. `tell(groups, event, payload)` sends one. */
export class Night {
  #tell;
  #view = sample.before;
  #news = {};
  #teams = new Map();
  #presence = {};
  #rulings = {};

  constructor(tell) {
    this.#tell = tell;
  }

  stateFor({ role, team, hasMaterials }) {
    const { materials, ...view } = this.#view;
    if (role === "screen") return { room: view.room, board: view.board, ...this.#news };
    if (role === "host") return { room: view.room, ...this.#news, presence: this.#presence, rulings: this.#rulings };
    return { ...view, ...this.#news, ...this.#team(team), ...(!hasMaterials && { materials }) };
  }

  /** The host learns of everyone. A team learns who is online, and when its captain was last active. */
  signal({ role, team, phone }, { active, ...change }) {
    if (role !== "player") return;
    const news = { team, phone, ...change, ...(active && { activeAt: Date.now() }) };
    this.#presence[`${team}/${phone}`] = { ...this.#presence[`${team}/${phone}`], ...news };
    const { attendance } = this.#team(team);
    if ("online" in change) attendance.online[phone] = change.online;
    if (active && phone === 0) attendance.captainActiveAt = news.activeAt;
    const tellsTeam = "online" in change || (active && phone === 0);
    this.#tell(tellsTeam ? ["host", `team ${team}`] : ["host"], "presence", news);
  }

  apply({ team: own }, { id, type, team = own, ...command }) {
    const table = `team ${team}`;
    switch (type) {
      case "edit":
        Object.assign(this.#team(team).draft, command.changes);
        return this.#tell([table], "draft", command.changes);
      case "claim":
      case "flag":
        this.#team(team).notes[`${type} ${command.document}`] = { id, ...command };
        return this.#tell([table], type, { id, ...command });
      case "hand-in":
        this.#team(team).handIn = { team, at: Date.now(), answers: command.answers };
        return this.#tell([table, "host"], type, this.#team(team).handIn);
      case "unlock":
        this.#team(team).handIn = null;
        return this.#tell([table, "host"], type, { team });
      case "next":
        this.#view = sample.after;
        this.#news.step = id;
        this.#tell(["phones"], "stage", { id, ...sample.opening });
        return this.#tell(["staff"], "stage", { id, room: sample.opening.room });
      case "add-time":
        this.#news.timer = { id, addedMs: (this.#news.timer?.addedMs ?? 0) + command.minutes * 60_000 };
        return this.#tell(["all"], "timer", this.#news.timer);
      case "announce":
        this.#news.announcement = command.text;
        return this.#tell(["all"], "announcement", command.text);
      case "rule":
        this.#rulings[command.key] = command.correct;
        return this.#tell(["host"], "ruling", { id, ...command });
    }
  }

  #team(team) {
    if (!this.#teams.has(team)) this.#teams.set(team, { draft: {}, notes: {}, attendance: { online: [] } });
    return this.#teams.get(team);
  }
}
