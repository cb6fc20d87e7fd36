/**
 * Members that the narrative runtime's bundles shorten. A name may be here only if nothing outside one bundle uses it:
 * not the public API, a save, a story's files, the DOM, or `ink.js`, which is handed the runtime's core.
 */
export const INTERNAL_NAMES = `
  callGame canRollBack fastForward findJsonError focusCamera isHeard onLanguage onSilent onTheme
  popBubbles prefetcher restoreCamera resumables setHard setMode transitionMs typewriter wording world
  act arm arrive fits post readiness reword rollBack shut skipThrough stopSkipping takeBack takeBackTo
  endless forSave goTo interpreter loadFor loopGuard polling reopen sourceLine stepStartedAt unfiled yieldsToSpeech
  checkTheme contentAt extraSlot numbered readTheme sheets slotIndex themeLoader themeOnDisk themeReader uncover
  byHero defaultPortrait dress letters onChange origins pace rewind runs undo unlabelled
  channels dropOnline duck ducks fadeIn fadeTo gainOf isBlocked isMuted noteRejection outcome poll replaces setLevels
  bubbles changed commit elements expected flush held later mount operator panel parseScene readOnly reload
  spec stepAt subscribe waiting
`
  .trim()
  .split(/\s+/);
