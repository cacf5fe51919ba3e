// A desktop of the test's own: an X server, a session bus and an empty home.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

import { PATIENCE_MS } from "../screen/eventually.js";

export class Desktop {
  #programs = [];

  /**
   * A home with no display yet. Nothing of the user's own desktop reaches it.
   * @param {import("node:test").TestContext} context the test at whose end it is cleared away
   */
  static async blank(context) {
    const desktop = new Desktop();
    const home = await mkdtemp(join(tmpdir(), "connect-four-"));
    desktop.env = {
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      HOME: home,
      XDG_DATA_HOME: join(home, "data"),
      XDG_RUNTIME_DIR: home,
      GSETTINGS_BACKEND: "memory",
      // Without this, D-Bus clients go looking for a bus.
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, "bus")}`,
    };
    context.after(async () => {
      for (const [program, signal] of desktop.#programs.reverse()) await stop(program, signal);
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    });
    return desktop;
  }

  async startDisplay(size = "1280x1024") {
    const flags = ["-displayfd", "1", "-screen", "0", `${size}x24`, "-nolisten", "tcp", "-noreset"];
    this.display = this.start("Xvfb", flags);
    this.env.DISPLAY = `:${await firstLineOf(this.display)}`;
  }

  /** @param {"Vulkan" | "OpenGL"} driver */
  removeDriver(driver) {
    const list = { Vulkan: "VK_ICD_FILENAMES", OpenGL: "__EGL_VENDOR_LIBRARY_FILENAMES" }[driver];
    this.env[list] = join(this.env.HOME, "absent.json");
  }

  /** Programs publish their trees only while a screen reader is said to be running. */
  async startAccessibility() {
    const address = `--address=${this.env.DBUS_SESSION_BUS_ADDRESS}`;
    await firstLineOf(this.start("dbus-daemon", ["--session", address, "--print-address"]));
    for (const property of ["IsEnabled", "ScreenReaderEnabled"]) {
      await this.run("dbus-send", [
        ...["--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus"],
        ...["org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"],
        ...[`string:${property}`, "variant:boolean:true"],
      ]);
    }
  }

  /** Starts a program that runs until the test ends, when it is sent `signal`. */
  start(name, parameters, stderr = "ignore", signal = "SIGTERM") {
    const program = spawn(name, parameters, { env: this.env, stdio: ["ignore", "pipe", stderr] });
    this.#programs.push([program, signal]);
    return program;
  }

  /** Runs a program to its end and returns its output. A failure has its `code` and `stderr`. */
  async run(name, parameters, encoding = "utf8") {
    const options = { env: this.env, encoding, timeout: PATIENCE_MS, maxBuffer: 2 ** 26 };
    return (await promisify(execFile)(name, parameters.map(String), options)).stdout;
  }
}

function firstLineOf(program) {
  return new Promise((resolve, reject) => {
    createInterface(program.stdout).once("line", resolve);
    program.once("error", reject);
    program.once("exit", () => reject(new Error(`${program.spawnfile} did not start`)));
  });
}

async function stop(program, signal) {
  if (program.kill(signal)) await once(program, "exit");
}
