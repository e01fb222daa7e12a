import type { VNode } from "preact";

interface Props {
  label: string;
  tabs: { href: string; text: string; current: boolean }[];
}

/** Links to the pages of one part. */
export function Tabs({ label, tabs }: Props): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(({ href, text, current }) => (
        <a key={href} href={href} aria-current={current ? "page" : undefined}>
          {text}
        </a>
      ))}
    </nav>
  );
}
