import MarkdownIt from "markdown-it";

// HTML in a lesson stays text. The page is one file that makes no request, so
// pictures are left out, and so are links to other files.
const markdown = new MarkdownIt({ html: false });
markdown.renderer.rules.image = () => "";

export function showProse(where: HTMLElement, text: string) {
  where.innerHTML = markdown.render(text);
  for (const link of where.querySelectorAll("a")) {
    if (/^https?:/.test(link.getAttribute("href") ?? "")) Object.assign(link, { target: "_blank", rel: "noreferrer" });
    else link.replaceWith(...link.childNodes);
  }
  for (const block of where.querySelectorAll("pre")) block.tabIndex = 0;
  for (const lead of where.querySelectorAll("p > strong:first-child")) {
    lead.parentElement?.classList.toggle("exercise", lead.textContent.startsWith("Exercise"));
  }
}
