import { type Phrase, translator } from "./translator.ts";

export const common = translator({
  cancel: { ru: "Отмена", en: "Cancel" },
  close: { ru: "Закрыть", en: "Close" },
  save: { ru: "Сохранить", en: "Save" },
  delete: { ru: "Удалить", en: "Delete" },
  "discard?": { ru: "Закрыть без сохранения?", en: "Close without saving?" },
  discard: { ru: "Не сохранять", en: "Discard" },
  discardHelp: { ru: "То, что вы ввели, пропадёт.", en: "What you have entered will be lost." },
  loading: { ru: "Загрузка…", en: "Loading…" },
  retry: { ru: "Попробовать снова", en: "Try again" },
  broken: { ru: "Страница дала сбой", en: "This page has hit a fault" },
  brokenHelp: { ru: "Всё, что принял сервер, сохранено.", en: "Everything that the server accepted is safe." },
  reload: { ru: "Перезагрузить", en: "Reload" },
  online: { ru: "На связи", en: "Connected" },
  offline: { ru: "Нет связи", en: "Offline" },
});

const REFUSALS: Record<string, Phrase> = {
  unreachable: { ru: "Сервер не отвечает. Проверьте сеть.", en: "The server does not answer. Check the network." },
  failed: { ru: "Сбой на сервере. Ничего не изменилось.", en: "The server hit a fault. Nothing has changed." },
  malformed: {
    ru: "Сервер не принял эти данные. Проверьте поля.",
    en: "The server did not accept this. Check the fields.",
  },
  "too-large": { ru: "Слишком много данных за один раз.", en: "That is too much data at once." },
  "too-fast": { ru: "Слишком часто. Подождите немного.", en: "Too many tries. Wait a little." },
  "storage-failed": {
    ru: "Сервер не может записать данные: проверьте место на его диске и папку с данными.",
    en: "The server cannot save: check the space on its disk, and its data folder.",
  },
  "signed-out": { ru: "Нужно войти.", en: "Please sign in." },
  forbidden: { ru: "У вашей учётной записи нет таких прав.", en: "Your account may not do this." },
  "foreign-origin": {
    ru: "Адрес страницы не совпадает с адресом сервера. За прокси укажите --public-url.",
    en: "The page's address is not the server's. Behind a proxy, set --public-url.",
  },
  "not-found": { ru: "Такого здесь нет.", en: "There is no such thing here." },
  "wrong-password": { ru: "Неверное имя или пароль.", en: "Wrong name or password." },
  "plain-http": {
    ru: "Это соединение не зашифровано, поэтому пароль здесь не принимается.",
    en: "This connection is not encrypted, so no password is taken over it.",
  },
  "link-expired": { ru: "Ссылка устарела или уже использована.", en: "This link has expired or has been used." },
  "account-name-taken": { ru: "Это имя уже занято.", en: "That name is taken." },
  "unknown-screen": {
    ru: "Такого кода нет ни на одном экране. Сверьте его с телевизором.",
    en: "No screen shows that code. Check it against the TV.",
  },
  "judge-fixed": { ru: "Судью задаёт флаг --judge при запуске.", en: "The judge was set at start-up with --judge." },
  "judge-not-ready": { ru: "Судья ещё не готов.", en: "The judge is not ready yet." },
};
const refusals = translator(REFUSALS);

/** Words for the codes that any request or command may get. */
export function explain(code: string): string {
  return refusals(Object.hasOwn(REFUSALS, code) ? code : "failed");
}
