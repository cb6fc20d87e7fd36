import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Failure } from "../failure.ts";
import type { Detail } from "../judge.ts";

/** npm installs the package on no other. */
const SYSTEMS: Partial<Record<NodeJS.Platform, string>> = { darwin: "macOS", linux: "Linux", win32: "Windows" };
const VISUAL_CPP = "https://learn.microsoft.com/cpp/windows/latest-supported-vc-redist";
const ENDPOINT: Detail = {
  en: "Under Settings, choose a judge at an endpoint, such as Ollama, OpenAI or Anthropic.",
  ru: "Выберите в настройках судью на внешнем сервере: например, Ollama, OpenAI или Anthropic.",
};

function packageFolder(): string | undefined {
  try {
    return join(createRequire(import.meta.url).resolve("onnxruntime-node/package.json"), "..");
  } catch {
    return undefined;
  }
}

function hasBuild(folder: string): boolean {
  return existsSync(join(folder, "bin", "napi-v6", process.platform, process.arch));
}

/** Why ONNX Runtime did not load here, and the way out. `symptom` is what the attempt to load it ended with. */
export function noRuntime(symptom: Detail): Failure {
  const { platform, arch } = process;
  const folder = packageFolder();
  if (folder ? !hasBuild(folder) : !SYSTEMS[platform]) {
    const system = `${SYSTEMS[platform] ?? platform} (${platform === "darwin" && arch === "x64" ? "Intel" : arch})`;
    return new Failure(
      "no-runtime",
      `ONNX Runtime has no build for ${system}. ${ENDPOINT.en}`,
      `У ONNX Runtime нет сборки для ${system}. ${ENDPOINT.ru}`,
    );
  }
  if (!folder)
    return new Failure(
      "no-runtime",
      "The package onnxruntime-node is not installed. Install Storyhall again with ONNXRUNTIME_NODE_INSTALL=skip set, and without --omit=optional.",
      "Пакет onnxruntime-node не установлен. Установите Storyhall заново с переменной ONNXRUNTIME_NODE_INSTALL=skip и без --omit=optional.",
    );
  // Windows words its errors in the user's language, and does not name the library that it misses.
  if (platform === "win32")
    return new Failure(
      "no-runtime",
      `The Microsoft Visual C++ runtime is most likely missing or too old. Install it for ${arch} from ${VISUAL_CPP} and restart the judge. ${symptom.en}`,
      `Скорее всего, библиотека Microsoft Visual C++ не установлена или устарела. Установите её для ${arch} с ${VISUAL_CPP} и перезапустите судью. ${symptom.ru}`,
    );
  return new Failure(
    "no-runtime",
    `ONNX Runtime is installed, but does not load on this system. ${ENDPOINT.en} ${symptom.en}`,
    `ONNX Runtime установлен, но не загружается в этой системе. ${ENDPOINT.ru} ${symptom.ru}`,
  );
}
