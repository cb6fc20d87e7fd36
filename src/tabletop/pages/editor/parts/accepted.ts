/** What the file chooser offers for each use. */
export const ACCEPTED = {
  scene: "image/*,video/mp4,video/webm,.dd2vtt,.uvtt,.df2vtt,.json",
  backdrop: "image/*,video/mp4,video/webm",
  picture: "image/*",
  music: "audio/*",
  cutscene: "image/*,audio/*",
};
