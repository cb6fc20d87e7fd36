// `npm run dev` adds this to every page. A build renames whatever it changes, so the page's own links tell when.
const files = [...document.querySelectorAll("script[src], link[href]")].map(
  (tag) => tag.getAttribute("src") ?? tag.getAttribute("href"),
);

setInterval(async () => {
  const response = await fetch(location.href).catch(() => null);
  const page = response?.ok && (await response.text());
  if (page && !files.every((file) => page.includes(file))) location.reload();
}, 1000);
