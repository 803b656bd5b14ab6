import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Cleanup } from "#core/cleanup";
import type { Vector } from "#core/vector";
import { paused } from "#platform/pace";
import { centreOn, inPlainSight } from "#stage/sight";
import { locate } from "../controls/locate";
import { ErrandCard } from "../panels/hud/errand-card";
import { useRealm } from "../panels/use-realm";
import { realmSettings } from "../settings";
import { t } from "../text";
import { GoalLine } from "./goal-line";
import { type Advice, GuideCard } from "./guide-card";
import styles from "./guide.module.css";
import type { Situation } from "./lesson";
import { finish, remember, skip, wasSkipped } from "./record";
import { Prompter } from "./suggestions";
import { RealmTeacher, hasOutgrownBasics } from "./teacher";

const REVIEW_EVERY_MS = 400;

/** A lesson comes before a suggestion, and there are no suggestions after the first run. */
function advise(teacher: RealmTeacher, prompter: Prompter, now: Situation): Advice | null {
  const teaching = teacher.teach(now);
  if (teaching) {
    const { id, by, stops, urgent } = teaching.lesson;
    const words = t(`guide.lessons.${id}`, { returnObjects: true });
    return { ...words, subject: teaching.subject, by, stops, urgent, lesson: id };
  }
  const prompt = now.ascensions === 0 && prompter.suggest(now);
  if (!prompt) return null;
  const { id, by } = prompt.suggestion;
  return { ...t(`guide.suggestions.${id}`, { returnObjects: true }), subject: prompt.subject, by };
}

/** Until the cleanup, or until the player resumes. A pause that was the player's own is left to them. */
function pauseGame(onResume: () => void): Cleanup {
  const wasPaused = paused.peek();
  paused.value = true;
  const stopWatching = paused.subscribe((isPaused) => isPaused || onResume());
  return () => {
    stopWatching();
    if (!wasPaused) paused.value = false;
  };
}

function Lessons(): JSX.Element | null {
  const context = useRealm();
  const { view, stage } = context;
  // Settings can restart the guide, which then needs a teacher who remembers nothing.
  const finished = useComputed(() => realmSettings.current.value.guideFinished).value;
  const [teacher, prompter] = useMemo(
    () =>
      [
        new RealmTeacher(realmSettings.current.peek().lessonsPassed, remember),
        new Prompter(view.peek().tick),
      ] as const,
    [context, finished],
  );
  const [advice, setAdvice] = useState<Advice | null>(null);
  const [unseen, setUnseen] = useState<Vector | null>(null);
  const review = (): void => {
    const latest = advise(teacher, prompter, { ...view.peek(), tool: context.tool.peek() });
    setAdvice((last) => (JSON.stringify(last) === JSON.stringify(latest) ? last : latest));
    const at =
      latest && latest.subject.kind !== "overlay" && locate(view.peek(), latest.subject, context.run.now());
    setUnseen(at && !inPlainSight(stage, at) ? at : null);
    if (hasOutgrownBasics(view.peek())) finish();
  };
  const next = (): void => {
    if (advice?.lesson) teacher.pass(advice.lesson);
    prompter.hush(view.peek().tick);
    review();
  };
  useEffect(() => {
    const timer = setInterval(review, REVIEW_EVERY_MS);
    return () => clearInterval(timer);
  }, [teacher]);
  useEffect(() => context.cues.listen(() => prompter.hush(view.peek().tick)), [prompter]);
  useEffect(() => {
    const resume = advice?.stops && pauseGame(next);
    // The view is moved only in a pause, when no click is likely to be on its way.
    if (advice?.urgent && unseen && paused.peek()) centreOn(stage, unseen);
    return resume;
  }, [advice?.lesson]);

  return advice && <GuideCard advice={advice} unseen={unseen} onNext={next} onSkip={skip} />;
}

/** The next goal, and under it a lesson or a suggestion. */
export function Guide(): JSX.Element {
  const { watching } = useRealm().run;
  const skipped = useComputed(wasSkipped);
  return (
    <div class={styles.guide}>
      <GoalLine />
      <ErrandCard />
      {!skipped.value && !watching && <Lessons />}
    </div>
  );
}
