// Saves a kingdom several times running, to be killed meanwhile. It prints the tick of each save that it finishes.
import { writeSync } from "node:fs";
import { DiskFiles } from "../../electron/saves/disk-files";
import { Session } from "../../sim-worker/host/session";
import { readSave } from "../../sim-worker/save/save-file";
import { Vault } from "../../sim-worker/vault/vault";

const vault = new Vault(new DiskFiles(process.argv[2]!), Date.now);
const session = await Session.resume(readSave((await vault.read("kingdom"))!));
// Packed ahead of time, so that the process spends all the rest of its life inside the vault.
const saves = Array.from({ length: 12 }, () => {
  session.run.step();
  return { tick: session.run.state.tick, bytes: session.save() };
});
for (const { tick, bytes } of saves) {
  await vault.write("kingdom", bytes);
  writeSync(1, `${tick}\n`);
}
