// How maps get between the seat and another clan, in each direction.
import type { JSX } from "preact";
import type { Seat } from "#engine/turns";
import { isCarrier } from "#games/clans/content/couriers";
import { mapsOwed } from "#games/clans/rulebook/deals";
import { courierOf, hexOfPost, lettersFor, nextTier, postBetween } from "#games/clans/rulebook/post/posts";
import type { MapPost } from "#games/clans/state/posts";
import { Button, Icon, formatNumber } from "#ui";
import ui from "#ui/styles/utilities.module.css";
import { useClans } from "../../context";
import { CLANS_ICONS } from "../../icons/icons";
import { SubjectPicture } from "../../parts/subject-picture";
import { Term } from "../../parts/subject-tip";
import { t } from "../../text";
import { unmark } from "../../words/marks";
import { cutText, dueText, nextTierText } from "../../words/post";
import styles from "./post-status.module.css";

function Progress({ post }: { post: MapPost }): JSX.Element {
  const view = useClans().view.value;
  const { means, cut, caughtAt } = post;
  const amount = formatNumber(lettersFor(view.clan, view.posts, post));
  return (
    <>
      <p>
        {dueText(post)} {means && <span class={ui.soft}>{t("clansPost.status.letters", { amount })}</span>}
      </p>
      {cut && <p class={ui.danger}>{cutText(view, cut)}</p>}
      {caughtAt !== null && isCarrier(means) && <p class={ui.warning}>{t("clansPost.status.caught")}</p>}
    </>
  );
}

function RouteButton({ post, way }: { post: MapPost; way: "outward" | "inward" }): JSX.Element | null {
  const context = useClans();
  const hex = hexOfPost(post);
  if (hex === undefined) return null;
  const show = (): void => {
    context.page.value = null;
    context.select({ kind: "hex", hex });
    context.looks.emit(hex);
  };
  return (
    <Button size="small" icon={CLANS_ICONS.route} aria-label={t(`clansPost.${way}.showRoute`)} onClick={show}>
      {t("clansPost.status.route")}
    </Button>
  );
}

function Direction({ from, to }: { from: Seat; to: Seat }): JSX.Element {
  const view = useClans().view.value;
  const way = from === view.seat ? "outward" : "inward";
  const post = postBetween(view.posts, from, to);
  const means = post ? post.means : courierOf(view, from);
  const next = way === "outward" ? nextTier(view, to) : undefined;
  const clan = view.clans[from]?.id;
  const idle = postBetween(mapsOwed(view), from, to) ? "leaving" : means ? "unpromised" : "unable";
  return (
    <li class={styles.direction} data-idle={!post}>
      {means ? (
        <SubjectPicture subject={`couriers.${means}`} clan={clan} />
      ) : (
        <Icon glyph={CLANS_ICONS.post} />
      )}
      <div>
        <p class={styles.means}>
          <strong>{t(`clansPost.${way}.name`)}</strong>
          {means && <Term subject={`couriers.${means}`} clan={clan} />}
        </p>
        {post ? <Progress post={post} /> : <p class={ui.soft}>{t(`clansPost.status.${idle}`)}</p>}
        {next && (
          <p class={ui.soft}>
            {unmark(nextTierText(next), (subject) => (
              <Term subject={subject} clan={clan} />
            ))}
          </p>
        )}
      </div>
      {post && <RouteButton post={post} way={way} />}
    </li>
  );
}

export function PostStatus({ other }: { other: Seat }): JSX.Element {
  const { seat } = useClans().view.value;
  return (
    <section class={ui.stack} data-part="post-status">
      <h3 class={ui.ruled}>{t("clansPost.name")}</h3>
      <ul class={styles.post}>
        <Direction from={seat} to={other} />
        <Direction from={other} to={seat} />
      </ul>
    </section>
  );
}
