// The entry point of the worker in which the computer's seats think. The simulation's own worker starts it.
import { expose } from "comlink";
import { think } from "#runtime/thinking";

expose(think);
