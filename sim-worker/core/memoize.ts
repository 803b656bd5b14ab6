/** Remembers the answer for as long as the input is the same object, as tables and unchanged parts of a view are. */
export function memoize<Input extends object, Rest extends unknown[], Answer>(
  work: (input: Input, ...rest: Rest) => Answer,
): (input: Input, ...rest: Rest) => Answer {
  const answers = new WeakMap<Input, Answer>();
  // A search asks about one input many times running, so the last is kept to hand.
  let lastInput: Input | undefined;
  let lastAnswer: Answer;
  return (input, ...rest) => {
    if (input === lastInput) return lastAnswer;
    let answer = answers.get(input);
    if (answer === undefined && !answers.has(input)) answers.set(input, (answer = work(input, ...rest)));
    lastInput = input;
    return (lastAnswer = answer!);
  };
}
