import { servePrints } from "#stage/print/print-worker";
import { paintGreatMap } from "./paint/great-map";

servePrints(paintGreatMap);
