// An arcade encoder that no list of gamepads knows, as a Linux input device simulated by umockdev.

import { appendFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const DEVICE = "/dev/input/event9";
const [EV_SYN, EV_KEY, EV_ABS] = [0, 1, 3];
/** Linux numbers a joystick's buttons from here. */
const FIRST_BUTTON = 0x120;

const DESCRIPTION = `P: /devices/virtual/input/input9/event9
N: input/event9
E: DEVNAME=${DEVICE}
E: SUBSYSTEM=input
E: ID_INPUT_JOYSTICK=1
`;

const hex = (numbers) => Buffer.from(numbers.buffer).toString("hex").toUpperCase();
const bits = (length, at, byte) => hex(new Uint8Array(length).fill(byte, at, at + 1));
const AXIS = hex(Int32Array.of(0, -127, 127, 0, 0, 0));
/** The device's answers about itself: its identity, its name, eight buttons and two axes. */
const ANSWERS = `EVIOCGID 0 ${hex(Uint16Array.of(3, 0xf00d, 0xf00d, 1))}
EVIOCGNAME 2 ${bits(128, 0, "E".charCodeAt(0))}
EVIOCGBIT(${EV_KEY}) 96 ${bits(96, FIRST_BUTTON / 8, 0xff)}
EVIOCGBIT(${EV_ABS}) 8 ${bits(8, 0, 0b11)}
EVIOCGABS 0 ${AXIS}
EVIOCGABS(1) 0 ${AXIS}
`;

export class Encoder {
  /** @param {import("../desktop.js").Desktop} desktop */
  static async plugInto(desktop) {
    const encoder = new Encoder();
    const inHome = (name) => join(desktop.env.HOME, name);
    encoder.pipe = inHome("events");
    await desktop.run("mkfifo", [encoder.pipe]);
    await writeFile(inHome("device"), DESCRIPTION);
    await writeFile(inHome("answers"), ANSWERS);
    /** This command runs a program with the encoder plugged in. */
    encoder.command = [
      ...["umockdev-run", "-d", inHome("device"), "-i", `${DEVICE}=${inHome("answers")}`, "--"],
      ...["sh", "-c", `ln -sf ${encoder.pipe} "$UMOCKDEV_DIR${DEVICE}" && exec "$@"`, "-"],
    ];
    return encoder;
  }

  /** @param {number} button from 0 to 7 */
  press(button) {
    return this.#sendAndRelease(EV_KEY, FIRST_BUTTON + button, 1);
  }

  pushRight() {
    return this.#sendAndRelease(EV_ABS, 0, 127);
  }

  #sendAndRelease(type, code, value) {
    // An event is a time of 16 bytes, then its type and code in 4, and its value in 4.
    const event = (type, code, value) => [0, 0, 0, 0, type | (code << 16), value];
    const events = [value, 0].flatMap((now) => [...event(type, code, now), ...event(EV_SYN, 0, 0)]);
    return appendFile(this.pipe, Int32Array.from(events));
  }
}
