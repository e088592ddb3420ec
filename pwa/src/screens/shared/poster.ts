import { dateOf } from "../../ui/words";

export const [WIDTH, MARGIN] = [1080, 90];
export const RIGHT = WIDTH - MARGIN;

/** A picture to share, in the app's colours and type. */
export class Poster {
  private readonly canvas = document.createElement("canvas");
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly style = getComputedStyle(document.querySelector("h1") ?? document.body);
  readonly night = this.style.getPropertyValue("--night");
  readonly ink = this.style.getPropertyValue("--ink");
  readonly gold = this.style.getPropertyValue("--gold");

  constructor(height: number) {
    [this.canvas.width, this.canvas.height] = [WIDTH, height];
    this.block(0, 0, WIDTH, height, this.night);
  }

  head(over: string, heading: string): void {
    this.write(over, MARGIN, 140, 56, this.gold);
    this.write(heading, MARGIN, 260, 92, this.ink);
  }

  /** Text that is wider than its `room` is made smaller. */
  write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    room = RIGHT - MARGIN,
    align: CanvasTextAlign = "left",
  ): void {
    const { pen } = this;
    // not a message
    const font = (size: number) => `${size}px ${this.style.fontFamily}`;
    [pen.font, pen.fillStyle, pen.textAlign] = [font(size), colour, align];
    pen.font = font(size * Math.min(1, room / pen.measureText(text).width));
    pen.fillText(text, x, y);
  }

  block(x: number, y: number, width: number, height: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.fillRect(x, y, width, height);
  }

  disc(x: number, y: number, radius: number, colour: string): void {
    this.pen.fillStyle = colour;
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  /** Dates and signs it. */
  async finish(when: number, name: string): Promise<File> {
    const foot = this.canvas.height - 60;
    this.write(dateOf(when, { dateStyle: "long" }), MARGIN, foot, 36, this.ink);
    // not a message
    this.write("Tacit", RIGHT, foot, 48, this.gold, undefined, "right");
    const picture = await new Promise<Blob | null>((done) => this.canvas.toBlob(done));
    return new File([picture ?? ""], `${name}.png`, { type: "image/png" });
  }
}
