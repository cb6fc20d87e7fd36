export const FIELD_EFFECTS = ["fog", "fire", "rain", "water"] as const;
export const TRACES = ["ice", "gloom"] as const;
export const SPELLS = ["lightning", "ray", "poison", "explosion", "freeze", "darkness"] as const;
export const TRAP_STATES = ["hidden", "revealed", "triggered", "disarmed"] as const;
