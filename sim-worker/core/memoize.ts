/** Remembers the answer for as long as the input is the same object, as tables and unchanged parts of a view are. */
export function memoize<Input extends object, Rest extends unknown[], Answer>(
  work: (input: Input, ...rest: Rest) => Answer,
): (input: Input, ...rest: Rest) => Answer {
  const answers = new WeakMap<Input, Answer>();
  return (input, ...rest) => {
    let answer = answers.get(input);
    if (answer === undefined && !answers.has(input)) answers.set(input, (answer = work(input, ...rest)));
    return answer!;
  };
}

const ANSWERS = Symbol("answers");
let questions = 0;

function answersOn(input: { [ANSWERS]?: unknown[] }): unknown[] {
  if (!input[ANSWERS]) Object.defineProperty(input, ANSWERS, { value: new Array(questions) });
  return input[ANSWERS]!;
}

/**
 * As `memoize`, for inputs that come and go by the thousand, whose answers a `WeakMap` would carry through a collection
 * after they have gone. These are kept on the input itself, where no copy or comparison sees them.
 */
export function memoizeInPlace<Input extends object, Answer extends NonNullable<unknown>>(
  work: (input: Input) => Answer,
): (input: Input) => Answer {
  const question = questions++;
  // A search asks about one input many times running, so the last is kept to hand.
  let lastInput: Input | undefined;
  let lastAnswer: Answer;
  return (input) => {
    if (input === lastInput) return lastAnswer;
    lastAnswer = (answersOn(input)[question] ??= work(input)) as Answer;
    lastInput = input;
    return lastAnswer;
  };
}
