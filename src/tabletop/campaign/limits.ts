const MB = 2 ** 20;

export const LIMITS = {
  name: 120,
  text: 20_000,
  /** A gesture must fit one frame of the socket. */
  gesturePoints: 1200,
  /** Of each kind in a campaign: scenes, cards, choices, NPCs, players, tokens, materials. */
  entries: 2000,
  /** Of each kind in a scene: tokens, traps, markers. */
  pieces: 5000,
  walls: 50_000,
  lights: 500,
  /** In a scene that is to be shown, since each screen is sent them whole. The points are those of strokes and paths. */
  strokes: 10_000,
  drawnPoints: 100_000,
  fileBytes: 200 * MB,
  archiveBytes: 1000 * MB,
  archiveFiles: 3000,
  documentBytes: 32 * MB,
  cellPixels: 20_000,
  findings: 5000,
};
