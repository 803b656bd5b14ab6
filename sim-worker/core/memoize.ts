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
