import { Compiler } from "inkjs/full";
import { createRuntime } from "../../dist/narrative/index.js";

/** Each plays until `until` lines are heard, taking the options in turn. */
export const SUBJECTS = {
  storyhall: {
    compile: ({ scene }) => createRuntime().story.compile(scene),
    play(script, heard, until) {
      const $ = createRuntime();
      $.on("line", ({ speaker, text }) => heard.push(`${speaker}: ${text}`));
      $.story.play(script);
      for (let menus = 0; heard.length < until; ) {
        if ($.story.waitingChoice()) $.story.choose(menus++ % 2);
        else $.story.advance();
      }
      return {
        trust: $.story.flags.trust,
        save: () => JSON.stringify($.dialog.saveState()),
        savePlace: () => JSON.stringify($.dialog.saveState({ read: false, backlog: 0 })),
        close: $.dispose,
      };
    },
  },
  inkjs: {
    compile: ({ ink }) => new Compiler(ink).Compile(),
    play(story, heard, until) {
      for (let menus = 0; heard.length < until; ) {
        if (story.canContinue) heard.push(story.Continue().trim());
        else story.ChooseChoiceIndex(menus++ % 2);
      }
      const save = () => story.state.toJson();
      return { trust: story.variablesState.trust, save, savePlace: save, close() {} };
    },
  },
};
