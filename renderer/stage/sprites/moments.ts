interface Moment<Scene> {
  seconds: number;
  age: number;
  draw(scene: Scene, progress: number): void;
}

/** Short animations that need no state but how far along they are. When there are too many, the oldest go. */
export class Moments<Scene> {
  private playing: Moment<Scene>[] = [];

  constructor(private readonly capacity: number) {}

  play(seconds: number, draw: Moment<Scene>["draw"], delay = 0): void {
    this.playing.push({ seconds, draw, age: 0 - delay });
    if (this.playing.length > this.capacity) this.playing.shift();
  }

  /** Each is drawn before it ages, so that even a slow frame shows the briefest flash. */
  draw(scene: Scene, elapsedSeconds: number): void {
    for (const moment of this.playing) {
      if (moment.age >= 0) moment.draw(scene, moment.age / moment.seconds);
      moment.age += elapsedSeconds;
    }
    this.playing = this.playing.filter(({ age, seconds }) => age < seconds);
  }
}
